//! What the app has to tell the player.

use crate::Message;
use crate::protocol::Notice;

#[derive(Default)]
pub struct Notices {
    /// Why nothing is being saved.
    trouble: Option<Notice>,
    /// Kept until dismissed, so that a page that is recreated still shows them.
    news: Vec<Notice>,
    /// The texts of those that no reply has carried yet.
    untold: Vec<String>,
}

impl Notices {
    pub fn tell(&mut self, message: &Message) {
        let notice = message.notice();
        if !self.news.contains(&notice) {
            self.untold.push(notice.text.clone());
            self.news.push(notice);
        }
    }

    pub fn set_trouble(&mut self, message: Option<&Message>) {
        self.trouble = message.map(|message| Notice {
            lasting: true,
            ..message.notice()
        });
    }

    pub fn dismiss(&mut self, code: &str) {
        self.news.retain(|notice| notice.detail.code != code);
    }

    pub fn all(&self) -> Vec<Notice> {
        self.trouble.iter().chain(&self.news).cloned().collect()
    }

    /// The text for a reply: the trouble every time, and each piece of news once.
    pub fn take_text(&mut self) -> Option<String> {
        let trouble = self.trouble.iter().map(|notice| notice.text.clone());
        let texts: Vec<String> = trouble.chain(self.untold.drain(..)).collect();
        (!texts.is_empty()).then(|| texts.join(" "))
    }
}
