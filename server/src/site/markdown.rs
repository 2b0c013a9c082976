//! Turns one Markdown file into an [`Article`].

use std::{
    collections::{BTreeSet, HashMap},
    ops::Range,
};

use brickfall_app::pages::{Article, Block, HOME_MARK, ROOT_MARK, Target};
use pulldown_cmark::{Event, HeadingLevel, LinkType, Options, Parser, Tag, TagEnd, TextMergeWithOffset, html};

use super::{
    config::Config,
    links::{Links, Origin, Promise, needs_database},
    mistake::{Document, Mistake},
    names::{anchor, slug},
    plan::Text,
    shortcode,
};

const OPTIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_HEADING_ATTRIBUTES);
/// The HTML writer would percent-encode the marks, so links carry these prefixes until it has run.
const STAND_INS: [(&str, &str); 2] = [("brickfall-root:", ROOT_MARK), ("brickfall-home:", HOME_MARK)];
/// Marks a shortcode's place in the HTML. No source file holds a NUL.
const CUT: &str = "\0|";

type Events<'a> = Vec<(Event<'a>, Range<usize>)>;

pub struct Rendered {
    pub article: Article,
    pub ids: BTreeSet<String>,
    pub promises: Vec<Promise>,
    pub warnings: Vec<Mistake>,
}

struct Renderer<'a> {
    document: &'a Document,
    origin: Origin<'a>,
    links: &'a Links<'a>,
    ids: BTreeSet<String>,
    /// The last number that was added to each id to make it unique.
    repeats: HashMap<String, usize>,
    promises: Vec<Promise>,
    warnings: Vec<Mistake>,
}

/// Renders a page or a module, written in the language with the tag `language`.
pub fn render(text: &Text, language: String, links: &Links, config: &Config) -> Result<Rendered, Mistake> {
    let Text { document, front, start, .. } = text;
    let parser = TextMergeWithOffset::new(Parser::new_ext(&document.text[*start..], OPTIONS).into_offset_iter());
    let mut events: Events = parser.map(|(event, range)| (event, start + range.start..start + range.end)).collect();
    let page = text.is_page().then_some(text.name.path.as_str());
    let origin = Origin { file: &document.file, page };
    let mut renderer = Renderer {
        document,
        origin,
        links,
        ids: BTreeSet::new(),
        repeats: HashMap::new(),
        promises: Vec::new(),
        warnings: Vec::new(),
    };

    let mut title = front.title.clone().filter(|title| !title.trim().is_empty());
    if let Some((Event::Start(Tag::Heading { level: HeadingLevel::H1, .. }), _)) = events.first() {
        let (heading, length) = heading_text(&events);
        if !heading.is_empty() && *title.get_or_insert_with(|| heading.clone()) == heading {
            events.drain(..=length);
        }
    }
    let title = title.unwrap_or_else(|| text.name.title.to_owned());
    let id = renderer.unique_id(&title);
    if page.is_some() {
        renderer.name_headings(&mut events);
    }
    let blocks = renderer.blocks(events, config)?;
    let article = Article { title, id, description: front.description.clone(), language, blocks };
    Ok(Rendered { article, ids: renderer.ids, promises: renderer.promises, warnings: renderer.warnings })
}

/// The text of the heading that `events` start with, and the index of its end.
fn heading_text(events: &[(Event, Range<usize>)]) -> (String, usize) {
    let length = events.iter().position(|(event, _)| matches!(event, Event::End(TagEnd::Heading(_)))).unwrap_or(0);
    let words = events[..length].iter().filter_map(|(event, _)| match event {
        Event::Text(text) | Event::Code(text) | Event::InlineHtml(text) => Some(&**text),
        Event::SoftBreak => Some(" "),
        _ => None,
    });
    (words.collect(), length)
}

impl Renderer<'_> {
    fn unique_id(&mut self, heading: &str) -> String {
        let name = Some(anchor(&slug(heading))).filter(|name| !name.is_empty()).unwrap_or_else(|| "section".to_owned());
        let mut id = name.clone();
        let count = self.repeats.entry(name.clone()).or_default();
        while !self.ids.insert(id.clone()) {
            *count += 1;
            id = format!("{name}-{count}");
        }
        id
    }

    fn name_headings(&mut self, events: &mut Events) {
        for index in 0..events.len() {
            if !matches!(events[index].0, Event::Start(Tag::Heading { .. })) {
                continue;
            }
            let (text, _) = heading_text(&events[index..]);
            if let Event::Start(Tag::Heading { id, .. }) = &mut events[index].0 {
                *id = Some(self.unique_id(id.as_deref().unwrap_or(&text)).into());
            }
        }
    }

    /// Cuts the prose at each paragraph of shortcodes.
    fn blocks(&mut self, events: Events, config: &Config) -> Result<Vec<Block>, Mistake> {
        let (mut shortcodes, mut prose, mut open) = (Vec::new(), Vec::new(), Vec::new());
        let mut events = events.into_iter();
        while let Some((mut event, range)) = events.next() {
            let source = &self.document.text[range.clone()];
            match &mut event {
                Event::Start(Tag::Paragraph) if open.is_empty() && source.lines().all(shortcode::is_shortcode) => {
                    let mut start = range.start;
                    for line in source.split_inclusive('\n') {
                        shortcodes.push(shortcode::parse(self.document, start..start + line.len(), config)?);
                        prose.push(Event::Html(CUT.into()));
                        start += line.len();
                    }
                    events.find(|(event, _)| *event == Event::End(TagEnd::Paragraph));
                    continue;
                }
                Event::Text(text) if open.last() != Some(&TagEnd::CodeBlock) => self.check_text(text, range)?,
                Event::Start(Tag::Link { link_type: LinkType::Email, .. }) => {}
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                    *dest_url = self.link(dest_url, range.start)?.into();
                }
                Event::Start(Tag::HtmlBlock) if source.trim().starts_with("<!--") && source.trim().ends_with("-->") => {
                    events.find(|(event, _)| *event == Event::End(TagEnd::HtmlBlock));
                    continue;
                }
                Event::Html(raw) | Event::InlineHtml(raw) => *raw = self.raw_html(raw, range.start)?.into(),
                _ => {}
            }
            match &event {
                Event::Start(tag) => open.push(tag.to_end()),
                Event::End(_) => drop(open.pop()),
                _ => {}
            }
            prose.push(event);
        }
        // The page is written in one go and cut afterwards, so that its footnotes are numbered through.
        let (mut blocks, mut shortcodes) = (Vec::new(), shortcodes.into_iter());
        for html in to_html(prose.into_iter()).split(CUT) {
            blocks.extend((!html.trim().is_empty()).then(|| Block::Html(html.to_owned())));
            blocks.extend(shortcodes.next());
        }
        Ok(blocks)
    }

    /// Finds markup that Markdown has left as running text, unless a backslash asked for that.
    fn check_text(&mut self, text: &str, range: Range<usize>) -> Result<(), Mistake> {
        let document = self.document;
        if document.text[range.clone()].contains('\\') || document.text[..range.start].ends_with('\\') {
            return Ok(());
        }
        if shortcode::stands_in(text) {
            let advice = "a shortcode must stand alone, between blank lines; put it in `backticks` to show it";
            return Err(document.at(range.start).mistake(advice));
        }
        if text.contains("](") {
            self.warn(range.start, "this link shows as text; write a path with spaces like [cat](<my cat.png>)");
        }
        Ok(())
    }

    fn warn(&mut self, offset: usize, message: &str) {
        self.warnings.push(self.document.at(offset).mistake(message));
    }

    fn link(&mut self, href: &str, offset: usize) -> Result<String, Mistake> {
        let place = || self.document.at(offset);
        let link = self.links.resolve(self.origin, href).map_err(|reason| place().mistake(reason))?;
        if let Some(route) = link.route.filter(|route| link.fragment.is_some() || needs_database(route)) {
            self.promises.push(Promise { place: place(), route, fragment: link.fragment });
        }
        Ok(match link.target {
            Target::File(path) => format!("{}{path}", STAND_INS[0].0),
            Target::Page(path) => format!("{}{path}", STAND_INS[1].0),
            Target::Verbatim(url) => url,
        })
    }

    /// Treats the quoted links and ids in an author's own HTML like those in Markdown.
    fn raw_html(&mut self, mut raw: &str, offset: usize) -> Result<String, Mistake> {
        let lower = raw.to_lowercase();
        if [" style=", "<style", "<script>"].iter().any(|inline| lower.contains(inline)) {
            self.warn(offset, "inline styles and scripts are blocked; link to a file in static/ instead");
        }
        let mut done = String::new();
        while let Some((before, after)) = raw.split_once('=') {
            done.extend([before, "="]);
            raw = after;
            let Some(quote) = after.chars().next().filter(|c| ['"', '\''].contains(c)) else { continue };
            let Some((value, after)) = after[1..].split_once(quote) else { continue };
            let value = match before.rsplit(char::is_whitespace).next().unwrap_or_default().to_lowercase().as_str() {
                "href" | "src" | "poster" => self.link(value, offset)?,
                "id" | "name" => {
                    self.ids.insert(anchor(value));
                    anchor(value)
                }
                _ => value.to_owned(),
            };
            done += &format!("{quote}{value}{quote}");
            raw = after;
        }
        Ok(done + raw)
    }
}

fn to_html<'a>(events: impl Iterator<Item = Event<'a>>) -> String {
    let mut html = String::new();
    html::push_html(&mut html, events);
    for (stand_in, mark) in STAND_INS {
        html = html.replace(stand_in, mark);
    }
    // The pages' policy forbids the style attribute that a table's alignment would be.
    for cell in ["td", "th"] {
        html = html.replace(&format!("<{cell} style=\"text-align: "), &format!("<{cell} class=\"align-"));
    }
    html
}
