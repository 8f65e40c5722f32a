//! One module for each command. Their help is in the `messages` crate, under the keys that `cli::help` names.

pub(crate) mod backup;
pub(crate) mod completions;
pub(crate) mod credits;
pub(crate) mod hangman;
pub(crate) mod leaves;
pub(crate) mod man;
pub(crate) mod moves;
pub(crate) mod owner_link;
pub(crate) mod review;
pub(crate) mod selfplay;
pub(crate) mod serve;
pub(crate) mod words;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    Serve(serve::Arguments),
    Hangman(hangman::Arguments),
    #[command(subcommand)]
    Words(words::Command),
    Moves(moves::Arguments),
    Review(review::Arguments),
    Backup(backup::Arguments),
    Selfplay(selfplay::Arguments),
    Leaves(leaves::Arguments),
    OwnerLink(crate::data_dir::DataDirOption),
    Completions(completions::Arguments),
    Man,
    Credits,
}
