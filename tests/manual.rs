//! `slovoteka completions` and `slovoteka man`, from outside.

use assert_cmd::Command;

fn slovoteka(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_slovoteka"));
    command.args(arguments);
    command
}

fn printed(arguments: &[&str]) -> String {
    String::from_utf8(slovoteka(arguments).assert().success().get_output().stdout.clone()).unwrap()
}

#[test]
fn every_shell_gets_inner_commands_and_their_options() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = printed(&["completions", shell]);
        for word in ["owner-link", "check", "public-url"] {
            assert!(script.contains(word), "{word} for {shell}");
        }
    }
    assert!(printed(&["completions", "zsh"]).contains("Не открывать браузер"));
    assert!(printed(&["completions", "zsh", "--lang", "en"]).contains("Do not open the browser"));
}

#[test]
fn an_unknown_shell_is_answered_with_the_known_ones() {
    let refused = slovoteka(&["completions", "cmd"]).assert().code(2);
    assert!(String::from_utf8_lossy(&refused.get_output().stderr).contains("powershell"));
}

#[cfg(unix)]
#[test]
fn bash_completes_with_the_script() {
    let tab = |words: &str, at: usize| {
        let ask = format!(
            r#"COMP_WORDS=({words}); COMP_CWORD={at}
            _slovoteka slovoteka "${{COMP_WORDS[{at}]}}" "${{COMP_WORDS[{at} - 1]}}"
            echo "${{COMPREPLY[@]}}""#
        );
        let script = printed(&["completions", "bash"]) + &ask;
        String::from_utf8(Command::new("bash").write_stdin(script).unwrap().stdout).unwrap()
    };
    assert_eq!(tab("slovoteka han", 1), "hangman\n");
    assert_eq!(tab("slovoteka words ch", 2), "check\n");
    assert_eq!(tab("slovoteka owner-link --da", 2), "--data-dir\n");
}

#[test]
fn the_manual_page_has_every_command_with_its_options_and_examples() {
    for (language, heading, value) in [("ru", ".SH ИМЯ", "АДРЕС"), ("en", ".SH NAME", "ADDRESS")]
    {
        let page = printed(&["man", "--lang", language]);
        let option = format!(r"\-\-listen \fR\fI{value}");
        for part in [".TH SLOVOTEKA 1", heading, ".SS \"words check\"", &option, "hangman stats"] {
            assert!(page.contains(part), "{part} in {page}");
        }
        assert!(!page.contains('\x1b'));
    }
}
