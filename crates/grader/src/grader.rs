//! Compiles an answer in its harness, runs it, and hands its results to the rules.

use noisebook_shaders::{File, Guarded, Library, Scope};

use crate::references::References;
use crate::{Device, Edit, Failure, Grade, Result, Rules, Stage, Verdict, advice};

/// The longest answer.
pub const MAX_ANSWER_BYTES: usize = 100_000;

/// What to say of a longer one.
pub const TOO_LARGE: &str = "it is larger than 100 KB";

/// The modules that an answer may import.
const OPEN_MODULES: [&str; 3] =
    ["noisebook::common::", "noisebook::lessons::", "noisebook::noise::"];

const LOST: &str = "The GPU was reset while it ran your shader, as happens when a shader takes too long. Look for a loop that never ends, or for long loops inside each other.";

/// The rest of the book, which only the advice needs.
pub trait Context {
    /// The shared items that the book's listings take for granted.
    fn kit(&self) -> Scope;

    /// The path of each section's shader file, with those of this exercise's section first.
    fn scene_files(&self) -> Vec<String>;
}

/// Grades answers to one exercise.
pub struct Grader {
    rules: Rules,
    pub(crate) solution: File,
    pub(crate) library: Library,
    context: Box<dyn Context + Send + Sync>,
    pub(crate) references: References,
}

impl Grader {
    /// `solution` is the text of a right answer.
    pub fn new(
        rules: Rules,
        solution: &str,
        library: Library,
        context: impl Context + Send + Sync + 'static,
    ) -> Self {
        let (solution, context) = (File::new("solution.wesl", solution), Box::new(context));
        Self { rules, solution, library, context, references: References::default() }
    }

    /// Grades `answer`. It fails only if the device or the exercise is at fault.
    pub async fn grade(&self, device: &impl Device, answer: &File) -> Result<Grade> {
        let wrong = |reason: &str| Ok(Grade::new(Verdict::Wrong, reason.trim_end()));
        device.announce(Stage::Compiling);
        let shader = match self.link(answer) {
            Ok(shader) => shader,
            Err(reason) => return wrong(&reason),
        };
        let kernel = match device.compile(&shader.wgsl(Guarded::BUDGET)).await {
            Err(Failure::Invalid(reason)) => return wrong(&reason),
            compiled => compiled?,
        };

        device.announce(Stage::Running);
        let drawn = match &self.rules {
            Rules::Compare(comparison) => comparison.results(device, &kernel).await,
            Rules::Picture(properties) => properties.frames(device, &kernel).await,
        };
        let found = match drawn {
            Err(Failure::Stopped(code)) => {
                return wrong(&cannot_run(shader.explain(code, Guarded::BUDGET)));
            }
            Err(Failure::Lost) => return wrong(LOST),
            drawn => drawn?,
        };

        device.announce(Stage::Judging);
        match &self.rules {
            Rules::Compare(comparison) => comparison.grade(self, device, answer, &found).await,
            Rules::Picture(properties) => properties.grade(self, device, found).await,
        }
    }

    /// The solution, spoilt by `edit`.
    pub fn edited_solution(&self, [right, wrong]: &Edit) -> Result<File> {
        let text = self.solution.text();
        let edited = text.contains(right).then(|| text.replace(right, wrong));
        let missing = || Failure::Other(format!("the solution has no `{right}`"));
        Ok(self.solution.with_text(&edited.ok_or_else(missing)?))
    }

    /// The part of the kit that an answer may use.
    pub fn scope(&self) -> Scope {
        let mut kit = self.context.kit();
        kit.retain(|_, path| self.refusal(path).is_none());
        kit
    }

    /// The answer in its harness, or what to tell its author.
    fn link(&self, answer: &File) -> Result<Guarded, String> {
        if let Some(advice) = advice::from_beside(answer.text(), &*self.context) {
            return Err(advice);
        }
        let linked = match &self.rules {
            Rules::Compare(comparison) => self.library.link_guarded(answer, &comparison.harness()),
            Rules::Picture(_) => self.library.link_guarded_scene(answer),
        };
        let shader = linked.map_err(|error| match error {
            noisebook_shaders::Error::Refused(_) => cannot_run(error),
            _ => self.explain_failed_link(answer),
        })?;
        shader.expect_defaults(answer).map_err(cannot_run)?;

        for item in self.library.items_used_by(answer).map_err(|error| error.to_string())? {
            if !OPEN_MODULES.iter().any(|module| item.starts_with(module)) {
                return Err(format!(
                    "It uses `{item}`. An answer is one file, and imports only from the book's shared modules."
                ));
            }
            if let Some(refusal) = self.refusal(&item) {
                return Err(refusal);
            }
        }
        Ok(shader)
    }

    /// If the answer is sound by itself, then it is the harness that does not fit.
    fn explain_failed_link(&self, answer: &File) -> String {
        let Err(error) = self.library.link(answer, "") else {
            let (mistyped, wanted) = match &self.rules {
                Rules::Compare(rules) => {
                    (rules.mistyped_constants(&self.library, answer), rules.signatures())
                }
                Rules::Picture(_) => (String::new(), vec!["fn shade(frag: vec2f) -> vec4f".into()]),
            };
            let wanted = wanted.join("\n    ");
            return format!(
                "{mistyped}Your file must declare, with these names and types:\n    {wanted}"
            );
        };
        let advice = advice::on(answer.text(), &self.scope());
        format!("It does not compile.\n\n{}\n{advice}", error.to_string().trim_end())
    }

    /// What to say of an answer that uses the item at `path`, if it may not.
    fn refusal(&self, path: &str) -> Option<String> {
        matches!(&self.rules, Rules::Compare(comparison) if comparison.forbids(path))
            .then(|| format!("It uses the book's own `{path}`. Write that part yourself."))
    }
}

fn cannot_run(report: noisebook_shaders::Error) -> String {
    format!("It cannot be run.\n\n{report}")
}
