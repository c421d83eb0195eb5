//! The app with its clock, its lock and its solver worker: what the shell and `serve` both run.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::{io, time::Duration};

use rand::{SeedableRng, rngs::ChaCha8Rng};
use spiderette_solver::Coach;
use tokio::runtime::{Builder, Handle, Runtime};

use crate::Clock;
use crate::app::App;
use crate::job::Job;
use crate::message::{Message, complaint};
use crate::protocol::{Action, Extras, Hold, Reply, Request};
use crate::save::{Folder, SIZE_LIMIT, WritePending};

/// Room for the largest backup, escaped.
pub const REQUEST_LIMIT: usize = 3 * SIZE_LIMIT;
const RETRY_SAVING_AFTER: Duration = Duration::from_secs(2);

pub struct Options {
    pub folder: PathBuf,
    pub pending: Box<dyn WritePending>,
    pub clock: Arc<dyn Clock>,
    /// Fixes which new deals come.
    pub seed: Option<u64>,
    /// Called when the view has changed without a request.
    pub on_change: Box<dyn Fn() + Send + Sync>,
}

pub struct Service {
    shared: Arc<Shared>,
    runtime: Option<Runtime>,
}

struct Shared {
    app: Mutex<App>,
    coach: Mutex<Coach>,
    clock: Arc<dyn Clock>,
    worker: Handle,
    retrying: AtomicBool,
    on_change: Box<dyn Fn() + Send + Sync>,
}

impl Service {
    /// Fails only if no thread can be started; trouble with the folder becomes a notice.
    pub fn open(options: Options) -> io::Result<Service> {
        // One blocking thread runs the solver's jobs in order, and ends when there are none.
        let runtime = Builder::new_multi_thread()
            .worker_threads(1)
            .max_blocking_threads(1)
            .enable_time()
            .build()?;
        let entropy = ChaCha8Rng::seed_from_u64(options.seed.unwrap_or_else(rand::random));
        let app = App::new(
            Folder::open(options.folder, options.pending),
            entropy,
            options.clock.now(),
        );
        let shared = Arc::new(Shared {
            app: Mutex::new(app),
            coach: Mutex::default(),
            clock: options.clock,
            worker: runtime.handle().clone(),
            retrying: AtomicBool::new(false),
            on_change: options.on_change,
        });
        shared.retry_if_unsaved(&shared.app());
        Ok(Service {
            shared,
            runtime: Some(runtime),
        })
    }

    /// Answers a JSON request. What it changed is on disk by then, or the reply says that it is not.
    pub fn handle(&self, json: &str) -> Reply {
        let request = read_request(json);
        let action = request.as_ref().ok().map(|request| &request.action);
        let waits = action.is_some_and(Action::waits);
        let wants_hint = matches!(action, Some(Action::Hint { .. }));

        let mut app = self.shared.app();
        let mut outcome = request.and_then(|request| app.perform(request));
        let answered = self.shared.settle(&mut app);
        if let Some(answered) = answered.filter(|_| waits && outcome.is_ok()) {
            drop(app);
            let accepted = answered.recv().unwrap_or(false);
            app = self.shared.app();
            let hint = app.hint().filter(|_| wants_hint);
            outcome = if accepted {
                Ok(Extras {
                    hint,
                    ..Extras::default()
                })
            } else {
                Err(Message::Interrupted)
            };
        }
        app.reply(outcome)
    }

    /// Refuses a request that could not even be read as text.
    pub fn refuse(&self, cause: &str) -> Reply {
        self.shared.app().reply(Err(Message::BadRequest {
            cause: cause.to_owned(),
        }))
    }

    /// The app has left the foreground, or come back.
    pub fn set_away(&self, away: bool) {
        self.shared.change(|app| {
            if away {
                app.pause(Hold::Away)
            } else {
                app.resume(Hold::Away)
            }
        });
    }

    /// The system has handed the app a link. The page asks before it opens it.
    pub fn offer_link(&self, link: &str) {
        self.shared.change(|app| app.offer_link(link));
    }

    pub fn export(&self) -> String {
        self.shared.app().export()
    }
}

impl Drop for Service {
    fn drop(&mut self) {
        let mut app = self.shared.app();
        app.pause(Hold::Away);
        app.save();
        // Waiting is not allowed where the service is dropped inside another runtime.
        if let Some(runtime) = self.runtime.take() {
            runtime.shutdown_background();
        }
    }
}

impl Shared {
    /// The app, with its clock up to date.
    fn app(&self) -> MutexGuard<'_, App> {
        let mut app = self.app.lock().unwrap_or_else(PoisonError::into_inner);
        app.tick(self.clock.now());
        app
    }

    fn change<T>(self: &Arc<Self>, change: impl FnOnce(&mut App) -> T) -> T {
        let mut app = self.app();
        let changed = change(&mut app);
        self.settle(&mut app);
        drop(app);
        (self.on_change)();
        changed
    }

    /// Starts the solver's next job and saves. Gives a way to wait for that job.
    fn settle(self: &Arc<Self>, app: &mut App) -> Option<mpsc::Receiver<bool>> {
        let answered = app.take_job().map(|job| self.start(job));
        app.save();
        self.retry_if_unsaved(app);
        answered
    }

    fn start(self: &Arc<Self>, job: Job) -> mpsc::Receiver<bool> {
        let (done, answered) = mpsc::channel();
        let shared = self.clone();
        self.worker.spawn_blocking(move || {
            if job.ticket.stop.load(SeqCst) {
                return;
            }
            let answer = job.run(&mut shared.coach.lock().unwrap_or_else(PoisonError::into_inner));
            if !job.ticket.stop.load(SeqCst) {
                // Nobody listens unless the request waits.
                let _ = done.send(shared.change(|app| app.accept(&job, answer)));
            }
        });
        answered
    }

    fn retry_if_unsaved(self: &Arc<Self>, app: &App) {
        if !app.should_retry() || self.retrying.swap(true, SeqCst) {
            return;
        }
        let shared = self.clone();
        self.worker.spawn(async move {
            tokio::time::sleep(RETRY_SAVING_AFTER).await;
            shared.retrying.store(false, SeqCst);
            shared.change(|_| ());
        });
    }
}

fn read_request(json: &str) -> Result<Request, Message> {
    if json.len() > REQUEST_LIMIT {
        return Err(Message::BadRequest {
            cause: format!("it is too large, over {} MiB", REQUEST_LIMIT >> 20),
        });
    }
    serde_json::from_str(json.trim_start_matches('\u{feff}')).map_err(|error| Message::BadRequest {
        cause: complaint(&error),
    })
}
