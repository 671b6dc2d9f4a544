//! Turns a paragraph that starts with an image into a figure. The rest of it is the caption.

use std::fmt::Write;

use anyhow::{Context, Result, ensure};
use lesson::{Figure, Picture, Project, Section};

use super::folds;
use super::text::{escape, replace};

pub fn frame(text: &str, sections: &[Section], project: &Project) -> Result<String> {
    replace(text, r"(?m)^!\[([^\]]*)\]\((figures/([^/]+)/([^)]+))\)((?:\n.+)*)", |found| {
        let (_, [alt, source, owner, file, caption]) = found.extract();
        ensure!(!caption.trim().is_empty(), "a figure needs a caption, on the lines below it");
        let mut figures = sections
            .iter()
            .filter(|section| section.name == owner)
            .flat_map(|section| &section.figures);
        let figure = figures
            .find(|figure| figure.file_name() == file)
            .context("no section draws this figure")?;

        let image = format!(r#"<img src="{}" alt="{}""#, escape(source), escape(alt));
        let art = match figure {
            Figure::Plot(..) => format!(r#"<div class="plot">{image}></div>"#),
            Figure::Picture(picture) => {
                let [width, height] = picture.whole_size();
                let labels = labels(&picture.labels())?;
                let live = live(owner, file, picture);
                format!(
                    r#"<div class="picture"{live}>{image} width="{width}" height="{height}">{labels}</div>"#
                )
            }
        };
        let fold = match figure {
            Figure::Plot(..) => String::new(),
            Figure::Picture(picture) => folds::scenes(picture, owner, text, project)?,
        };
        Ok(format!("<figure>{art}<figcaption>\n{caption}\n\n</figcaption></figure>{fold}"))
    })
}

/// The attribute from which the browser code brings a picture to life, if it shows any scene.
fn live(section: &str, file: &str, picture: &Picture) -> String {
    let shots: Vec<_> = picture.shots().collect();
    if shots.is_empty() {
        return String::new();
    }
    let name = file.trim_end_matches(".png");
    let plan = serde_json::json!({
        "section": section,
        "name": name,
        "adapterDependent": picture.is_adapter_dependent(),
        "size": picture.whole_size(),
        "shots": shots,
    });
    format!(r#" id="figure-{section}-{name}" data-live="{}""#, escape(&plan.to_string()))
}

/// A grid that lies over the picture, with a cell for each panel.
fn labels(rows: &[Vec<&str>]) -> Result<String> {
    let mut html = format!(r#"<div class="labels" style="--columns: {}">"#, rows[0].len());
    for label in rows.concat() {
        write!(html, "<span>{}</span>", escape(label))?;
    }
    Ok(html + "</div>")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn framed(text: &str) -> Result<String> {
        let pair =
            lesson::panels("pair", ["a < b", "c"].map(|label| lesson::scene("s").label(label)));
        let sections = [Section::new("01-a").figure(pair.size(10, 20))];
        frame(&format!("{{{{listing s.wesl}}}}\n\n{text}"), &sections, &Project::default())
    }

    #[test]
    fn a_figure_has_its_size_labels_and_caption() {
        let html =
            framed("![Two \"things\"](figures/01-a/pair.png)\nLook *here*.\n\nMore.").unwrap();
        assert!(html.contains(r#"alt="Two &quot;things&quot;" width="32" height="20""#), "{html}");
        assert!(html.contains("<span>a &lt; b</span><span>c</span>"), "{html}");
        assert!(
            html.ends_with("<figcaption>\n\nLook *here*.\n\n</figcaption></figure>\n\nMore."),
            "{html}"
        );
    }

    #[test]
    fn a_figure_with_no_caption_or_no_maker_is_refused() {
        assert!(framed("![Alt](figures/01-a/pair.png)\n\nText.").is_err());
        assert!(framed("![Alt](figures/01-a/other.png)\nCaption.").is_err());
    }
}
