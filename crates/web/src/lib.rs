//! The server: sockets, threads and limits around the API and the pages.
//!
//! ```
//! use slovoteka_lexicon::{Language, WordSource};
//! use slovoteka_web::{Config, Launch};
//!
//! # #[tokio::main]
//! # async fn main() -> Result<(), Box<dyn std::error::Error>> {
//! # let folder = tempfile::tempdir()?;
//! let mut config = Config::new(folder.path().into(), WordSource::Builtin(Language::Russian));
//! config.listen = Some("127.0.0.1:0".parse()?);
//! if let Launch::Started(server) = slovoteka_web::launch(config).await? {
//!     println!("{}", server.address().url());
//!     server.run_until(async { /* a stop signal */ }).await;
//! }
//! # Ok(())
//! # }
//! ```

mod home;
mod http;
mod instance;
mod launch;
mod limits;
mod network;

pub use instance::Address;
pub use launch::{Config, Launch, LaunchError, Server, launch};
pub use limits::{BadLimitFactor, LimitFactor};
pub use network::{BadPublicUrl, PublicUrl};
