//! What the page sends and what it draws. `ui/js/protocol.d.ts` is generated from these types.

mod reply;
mod request;
mod settings;
mod view;

pub use reply::*;
pub use request::*;
pub use settings::*;
pub use view::*;
