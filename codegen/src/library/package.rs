//! The files of `generated/`, each headed by what it came from.

use crate::emit::{Renderer, print};
use crate::error::Result;
use std::collections::BTreeMap;

/// The files so far.
pub struct Package<'a> {
    pub renderer: &'a Renderer,
    /// Each one's text, by its path in the folder.
    pub files: BTreeMap<String, String>,
}

impl Package<'_> {
    /// Adds a file. A source that is a template has its path in `templates/`, and any other that in the checkout.
    pub fn add(&mut self, path: &str, sources: &[&str], text: &str) {
        let comment = if path.ends_with(".rs") { "//" } else { "#" };
        let mut header = format!("{comment} Written by `cargo run -p codegen`. Do not edit. Sources:\n");
        for source in sources {
            let folder = if source.ends_with(".tera") { "templates/" } else { "" };
            header += &format!("{comment}   {folder}{}\n", source.replace('\\', "/"));
        }
        self.files.insert(path.into(), format!("{header}\n{text}"));
    }

    /// Adds a file that is one template, formatted afresh if the template's own layout is lost in directives.
    pub fn render(
        &mut self,
        path: &str,
        template: &str,
        context: &tera::Context,
        reformat: bool,
    ) -> Result<()> {
        let text = match (path.ends_with(".rs"), reformat) {
            (false, _) => self.renderer.text(template, context, "every op")?,
            (true, false) => self.renderer.verbatim(template, context, "every op")?,
            (true, true) => print(&self.renderer.rust(template, context, "every op")?),
        };
        self.add(path, &[template], &text);
        Ok(())
    }
}
