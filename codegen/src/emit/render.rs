//! Expands templates into syntax trees, and prints those.

use crate::error::{Error, Result};
use tera::{Context, Tera};

/// Starts a comment that holds a template's path and line, when tracing an error back to them.
const MARK: &str = "/*@";

/// A record for a template to read, written like `tera::context!`.
macro_rules! object {
    ($($key:ident => $value:expr),* $(,)?) => {
        tera::Value::from(std::collections::BTreeMap::from([
            $((stringify!($key), tera::Value::from_serializable($value))),*
        ]))
    };
}
pub(crate) use object;

/// A set of templates.
pub struct Renderer {
    templates: Vec<(String, String)>,
    tera: Tera,
}

impl Renderer {
    /// Takes templates by path and text. Each is parsed here, so that errors come early.
    pub fn new(templates: &[(&str, &str)]) -> Result<Renderer> {
        let templates: Vec<(String, String)> =
            templates.iter().map(|&(path, text)| (path.into(), text.into())).collect();
        let tera = load(templates.iter().cloned()).map_err(|error| Error::Template {
            template: match error.kind() {
                tera::ErrorKind::SyntaxError(report) => report.filename().into(),
                _ => String::new(),
            },
            subject: "any op, type or ISA".into(),
            message: error.to_string(),
        })?;
        Ok(Renderer { templates, tera })
    }

    pub fn has(&self, template: &str) -> bool {
        self.templates.iter().any(|(path, _)| path == template)
    }

    /// Expands a template. `subject` says what for, should it fail.
    pub fn text(&self, template: &str, context: &Context, subject: &str) -> Result<String> {
        self.tera.render(template, context).map(|text| text.replace('\r', "")).map_err(|error| {
            Error::Template { template: template.into(), subject: subject.into(), message: error.to_string() }
        })
    }

    /// Expands a template of Rust items.
    pub fn rust(&self, template: &str, context: &Context, subject: &str) -> Result<syn::File> {
        let text = self.text(template, context, subject)?;
        syn::parse_file(&keep_comments(&text)).map_err(|error| {
            let line = error.span().start().line;
            let place = self.origin(template, context, line).unwrap_or_default();
            let source = text.lines().nth(line.saturating_sub(1)).unwrap_or_default();
            Error::Template {
                template: template.into(),
                subject: subject.into(),
                message: format!("templates/{place}: {error}\n{source}"),
            }
        })
    }

    /// Expands a template of Rust items that keeps its own layout, as macros' arguments must.
    pub fn verbatim(&self, template: &str, context: &Context, subject: &str) -> Result<String> {
        self.rust(template, context, subject)?;
        Ok(self.text(template, context, subject)?.trim().to_string() + "\n")
    }

    /// The template and line that gave a line of output, found by rendering with each line marked.
    fn origin(&self, template: &str, context: &Context, line: usize) -> Option<String> {
        let marked = self.templates.iter().map(|(path, text)| {
            // One that extends another may have nothing outside its blocks.
            let is_outside = |line: &str| {
                line.trim().is_empty() || line.starts_with("{% extends") || line.starts_with("{% block")
            };
            let mark = |(k, line)| {
                if is_outside(line) { line.into() } else { format!("{MARK}{path}:{}*/{line}", k + 1) }
            };
            let lines = text.split_inclusive('\n').enumerate().map(mark);
            (path.clone(), lines.collect())
        });
        let output = load(marked).ok()?.render(template, context).ok()?;
        let so_far: String = output.lines().take(line).collect();
        Some(so_far.rsplit_once(MARK)?.1.split_once("*/")?.0.into())
    }
}

fn load(templates: impl Iterator<Item = (String, String)>) -> tera::TeraResult<Tera> {
    let mut tera = Tera::new();
    tera.add_raw_templates(templates)?;
    Ok(tera)
}

/// syn drops `//` comments, and prettyplease prints `#[comment]` attributes as such.
fn keep_comments(text: &str) -> String {
    let keep = |line: &str| match line.trim_start().strip_prefix("// ") {
        Some(comment) => format!("#[comment = {:?}]\n", format!(" {comment}")),
        None => format!("{line}\n"),
    };
    text.lines().map(keep).collect()
}

/// Formats a file, with a blank line between items.
pub fn print(file: &syn::File) -> String {
    let mut text = String::new();
    let mut after_item = false;
    for line in prettyplease::unparse(file).lines() {
        let code = line.trim_start();
        let starts_item = ["///", "#[inline", "#[cold", "#[target", "pub ", "unsafe fn"];
        let at_margin = code.len() == line.len() && !line.starts_with(['}', ']', ')']);
        let is_list = ["use ", "mod ", "pub mod ", "pub use "].iter().any(|s| code.starts_with(s));
        if after_item && !is_list && (at_margin || starts_item.iter().any(|s| code.starts_with(s))) {
            text.push('\n');
        }
        let is_marker = code.starts_with("pub struct") && code.ends_with(';');
        after_item = code.ends_with(['}', ';']) && !code.starts_with("//") && !is_marker;
        text.extend([line, "\n"]);
    }
    text
}

/// Formats items that the generator assembled.
pub fn print_items(items: proc_macro2::TokenStream) -> String {
    print(&syn::parse2(items).expect("the generator assembles valid items"))
}
