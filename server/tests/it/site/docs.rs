//! The examples in the docs. The browser tests run those of `embedding.md`.

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

use super::{Desk, assert_holds};

/// Each fenced block's info string and text.
fn examples(markdown: &str) -> Vec<(String, String)> {
    let events: Vec<_> = pulldown_cmark::TextMergeStream::new(Parser::new(markdown)).collect();
    let example = |pair: &[Event]| match pair {
        [Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))), Event::Text(text)] => {
            Some((info.to_string(), text.to_string()))
        }
        _ => None,
    };
    events.windows(2).filter_map(example).collect()
}

/// Follows the docs from the top: runs each command that ends, and saves each file that is shown.
#[test]
fn the_site_that_the_docs_build_exports() {
    let desk = Desk::empty();
    let docs = [include_str!("../../../../docs/sites.md"), include_str!("../../../../docs/themes.md")];
    for (info, text) in docs.into_iter().flat_map(examples) {
        match info.split_once(" file=") {
            Some((_, path)) => desk.write(&format!("club/{path}"), text),
            None if info == "sh" => {
                let commands =
                    text.lines().map(|line| line.split(" #").next().unwrap().strip_prefix("brickfall ").unwrap());
                commands.filter(|line| !line.starts_with("serve")).for_each(|line| drop(desk.run(line).unwrap()));
            }
            None => assert_eq!(info, "text", "an example that nothing runs:\n{text}"),
        }
    }
    desk.run("export public --site club").unwrap();
    assert_holds(&desk.read("public/news/spring-cup/index.html"), &["<brick-fall", "../../about/"]);
    assert_holds(&desk.read("public/fr/index.html"), &["Réglages", "neon"]);
}
