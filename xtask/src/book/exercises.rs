//! Sets a section's exercises at the foot of its page, as Markdown for the other passes.

use lesson::Exercise;

pub fn set<'a>(exercises: impl Iterator<Item = &'a Exercise>) -> String {
    let all: String = exercises.map(one).collect();
    if all.is_empty() {
        return all;
    }
    format!(
        "\n## Exercises\n\nThese check themselves: here in the page, or on your own machine, with the commands under each. [The introduction](00-introduction.md#do-the-exercises) shows how.\n{all}"
    )
}

fn one(exercise: &Exercise) -> String {
    let Exercise { id, task, figure, explanation, .. } = exercise;
    let folded = |summary: &str, body: &str| {
        format!("<details><summary>{summary}</summary>\n\n{}\n\n</details>\n", body.trim())
    };
    let hints: String = exercise
        .hints
        .iter()
        .zip(1..)
        .map(|(hint, n)| folded(&format!("Hint {n}"), hint))
        .collect();
    let listing = format!("{{{{listing {}}}}}", exercise.relative_path("solution.wesl"));
    let explained = format!("<div data-explains=\"{id}\">\n\n{}\n\n</div>", explanation.trim());
    let solution = folded("Solution", &format!("{listing}\n\n{explained}"));
    let heading = exercise.heading();
    format!(
        "\n### {heading} {{#{id}}}\n\n{task}\n\n{figure}\n\n```sh\ncargo xtask exercise start {id}\ncargo xtask exercise check {id}\n```\n\n<div data-exercise=\"{id}\"></div>\n\n{hints}{solution}"
    )
}
