//! Takes the comments and indentation out of our own scripts and style sheets. Brotli does nearly
//! all that a full minifier would add. No string in them may hold the start of a block comment.

pub fn script(source: &str) -> String {
    let code = without_block_comments(source);
    lines(&code).filter(|line| !line.starts_with("//")).collect::<Vec<_>>().join("\n")
}

pub fn style(source: &str) -> String {
    let joined = lines(&without_block_comments(source)).collect::<Vec<_>>().join(" ");
    let tight = [(" { ", "{"), ("; }", "}"), ("; ", ";"), (" } ", "}"), ("} ", "}"), (": ", ":"), (", ", ",")];
    tight.iter().fold(joined, |style, (loose, tight)| style.replace(loose, tight))
}

fn lines(source: &str) -> impl Iterator<Item = &str> {
    source.lines().map(str::trim).filter(|line| !line.is_empty())
}

fn without_block_comments(mut source: &str) -> String {
    let mut kept = String::new();
    while let Some((before, comment)) = source.split_once("/*")
        && let Some((_, after)) = comment.split_once("*/")
    {
        kept.push_str(before);
        source = after;
    }
    kept + source
}
