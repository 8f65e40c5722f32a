//! The commands and the server share a data folder's house words.

use serde_json::json;

use crate::harness::{Home, Server, text};

#[test]
fn house_words_count_for_a_command_that_is_given_the_data_folder() {
    let home = Home::new();
    home.write("own.txt", "кот\nдом\n");
    home.write("game.gcg", "#player1 a А\n#player2 b Б\n>a: КОТЭДМА 8G ДОМ +10 10\n");
    let server = home.start(&[]);
    let edit = json!({"keep": ["котэ"], "ban": ["дом"]});
    server.bearing(&home.owner_secret()).post("/api/house-words", &edit).json(200);
    let run = |command: &str, folder: Option<&std::path::Path>| {
        let mut program = home.bare();
        program.args(command.split(' ')).args(["--words", "own.txt"]);
        program.args(folder.iter().flat_map(|it| ["--data-dir".as_ref(), it.as_os_str()]));
        let output = Server::run(&mut program);
        [text(&output.stdout), text(&output.stderr)].concat()
    };
    let folder = home.data_dir();
    assert_eq!(run("words list", None), "ДОМ\nКОТ\n");
    assert_eq!(run("words list", Some(&folder)), "КОТ\nКОТЭ\n");
    assert_eq!(run("words find ????", Some(&folder)), "КОТЭ\n");
    let review = run("review game.gcg", Some(&folder));
    assert!(review.contains("Нет в нашем словаре: ДОМ") && review.contains("КОТЭ"), "{review}");

    server
        .bearing(&home.owner_secret())
        .post("/api/house-words", &json!({"ban": ["кот"]}))
        .json(200);
    assert!(run("hangman", Some(&folder)).contains("Все слова списка запрещены"));
    assert!(run("words list", Some(&home.path("nowhere"))).contains("домашние слова не учтены"));
}
