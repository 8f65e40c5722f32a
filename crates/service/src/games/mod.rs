//! The use cases of Erudit.

mod following;
mod game_file;
mod gcg_file;
mod hints;
mod invitations;
mod leavers;
mod listing;
mod pause;
mod players;
mod polls;
mod rematch;
mod rules;
mod seating;
mod seats;
mod setup;
mod turns;
mod viewer;

pub use self::following::Following;
pub use self::invitations::{Admission, Invitation, InvitationCode, NewInvitation, NewLink};
pub use self::leavers::SeatFate;
pub use self::listing::{Claims, GamePage};
pub use self::pause::Pause;
pub use self::players::{PlayerEdit, Players};
pub use self::polls::{NewPoll, Vote};
pub use self::rematch::{NewRematch, Rematch};
pub use self::rules::{Prospect, RulesSheet};
pub use self::seats::{Newcomer, SeatNumber, Seated};
pub use self::setup::{Created, NewGame};
pub use self::turns::{AtVersion, NewTurn, Trial};
pub use self::viewer::Viewer;
