//! What only a phone needs. All of it is a comfort, so a failure is not worth telling the player.

use tauri::{AppHandle, Builder, WebviewWindow, Wry};
use tauri_plugin_haptics::{HapticsExt, ImpactFeedbackStyle, NotificationFeedbackType};

use crate::commands::Haptic;

#[cfg(target_os = "android")]
pub use android::match_system_bars;

pub fn builder() -> Builder<Wry> {
    let builder = Builder::default().plugin(tauri_plugin_haptics::init());
    #[cfg(target_os = "android")]
    let builder = builder.on_page_load(|_, _| android::forget_system_bars());
    builder
}

pub fn haptic(app: &AppHandle, kind: Haptic) {
    let haptics = app.haptics();
    let _ = match kind {
        Haptic::Select => haptics.selection_feedback(),
        Haptic::Place => haptics.impact_feedback(ImpactFeedbackStyle::Light),
        Haptic::Refuse => haptics.notification_feedback(NotificationFeedbackType::Warning),
        Haptic::Win => haptics.notification_feedback(NotificationFeedbackType::Success),
    };
}

#[cfg(target_os = "android")]
pub fn keep_awake(window: &WebviewWindow, on: bool) {
    let _ = window.with_webview(move |webview| {
        webview.jni_handle().exec(move |java, _, webview| {
            let called = java.call_method(webview, "setKeepScreenOn", "(Z)V", &[on.into()]);
            if called.is_err() {
                let _ = java.exception_clear();
            }
        });
    });
}

#[cfg(target_os = "ios")]
pub fn keep_awake(window: &WebviewWindow, on: bool) {
    let _ = window.run_on_main_thread(move || {
        if let Some(main_thread) = objc2::MainThreadMarker::new() {
            objc2_ui_kit::UIApplication::sharedApplication(main_thread).setIdleTimerDisabled(on);
        }
    });
}

/// The page keeps to the safe area by itself. UIKit would take the insets off its height as well.
#[cfg(target_os = "ios")]
pub fn fill_screen(window: &WebviewWindow) {
    use objc2::{msg_send, rc::Retained, runtime::AnyObject};
    use objc2_ui_kit::{UIScrollView, UIScrollViewContentInsetAdjustmentBehavior as Adjustment};

    let _ = window.with_webview(|webview| {
        let webview = webview.inner().cast::<AnyObject>();
        // SAFETY: this is a live WKWebView, on the main thread, and every one has a scroll view.
        let scroll: Retained<UIScrollView> = unsafe { msg_send![webview, scrollView] };
        scroll.setContentInsetAdjustmentBehavior(Adjustment::Never);
    });
}

#[cfg(target_os = "android")]
mod android {
    use std::sync::Mutex;

    use spiderette_app::protocol::Theme;
    use tauri::window::Color;
    use tauri::{AppHandle, Manager};

    use crate::window;

    static SHOWN: Mutex<Option<Theme>> = Mutex::new(None);

    /// A page load may mean a new activity, which starts in the system's theme.
    pub fn forget_system_bars() {
        if let Ok(mut shown) = SHOWN.lock() {
            *shown = None;
        }
    }

    /// The page ends at the system bars, so `MainActivity` paints the felt behind them.
    pub fn match_system_bars(app: &AppHandle, theme: Theme) {
        let Some(window) = app.get_webview_window(window::LABEL) else {
            return;
        };
        let before = SHOWN.lock().map(|mut shown| shown.replace(theme));
        if before.is_ok_and(|before| before == Some(theme)) {
            return;
        }
        let Color(red, green, blue, alpha) = window::felt(theme);
        let colour = i32::from_be_bytes([alpha, red, green, blue]);
        let _ = window.with_webview(move |webview| {
            webview.jni_handle().exec(move |java, activity, _| {
                let called = java.call_method(activity, "setFelt", "(I)V", &[colour.into()]);
                if called.is_err() {
                    let _ = java.exception_clear();
                }
            });
        });
    }
}
