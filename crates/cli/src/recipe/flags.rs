//! The flags that set a recipe's keys, made from the library's description of its settings.

use anyhow::{Result, anyhow};
use clap::{Arg, ArgMatches, Command};
use noisebook::{Kind, Need, SETTINGS, Setting};
use toml::{Table, Value};

use super::keys::{alone, tidy_name};
use crate::numbers::numbers;

/// The library checks their values, so a flag and a key are refused in the same words.
#[derive(Clone, Debug)]
pub struct Flags(Table);

impl Flags {
    /// Sets these keys in `table`, and takes out those of its own that they leave with no effect.
    pub fn over(&self, mut table: Table) -> Table {
        for setting in SETTINGS.iter().filter(|it| it.need.is_some_and(|it| self.rule_out(it))) {
            table.remove(setting.name);
        }
        table.extend(self.0.clone());
        table
    }

    /// Turns a switch on, unless its own flag is given.
    pub fn imply(&mut self, key: &str) {
        self.0.entry(key).or_insert(true.into());
    }

    pub fn seed(&self) -> Option<i64> {
        self.0.get("seed")?.as_integer()
    }

    fn rule_out(&self, need: Need) -> bool {
        let decider = self.0.get(need.setting()).and_then(|value| alone(need.setting(), value));
        decider.is_some_and(|decider| !need.is_met_by(&decider))
    }
}

fn with_flags() -> impl Iterator<Item = &'static Setting> {
    SETTINGS.iter().filter(|setting| setting.place.includes_recipe())
}

fn flag(setting: &'static Setting) -> Arg {
    let default = setting.default_value().map(|value| format!(" [default: {value}]"));
    let does = setting.help.trim_end_matches('.');
    let allowed = match setting.kind {
        Kind::Tile => format!("as in --{0}=xy; --{0}=false turns it off", setting.name),
        _ => setting.allowed(),
    };
    let flag = Arg::new(setting.name)
        .long(setting.name)
        .help(format!("{does} ({allowed}){}", default.unwrap_or_default()))
        .value_parser(|text: &str| parse(setting, text));
    let may_stand_alone =
        |flag: Arg| flag.num_args(0..=1).require_equals(true).default_missing_value("true");
    match setting.kind {
        Kind::Switch => may_stand_alone(flag).value_name("BOOL"),
        Kind::Tile => may_stand_alone(flag).value_name("AXES"),
        Kind::Choice(_) => flag.value_name("NAME"),
        Kind::Whole | Kind::Number => flag.value_name("N").allow_negative_numbers(true),
        Kind::Curve => flag.value_name("IN,OUT,IN,OUT…").allow_hyphen_values(true),
        _ => flag.allow_hyphen_values(true).value_name(match setting.counts().into_inner() {
            (1, _) => "N[xM[xK]]",
            _ if setting.kind == Kind::Interval => "LOW,HIGH",
            (_, 2) => "X,Y",
            _ => "X,Y[,Z]",
        }),
    }
}

/// The value that a recipe file would have.
fn parse(setting: &Setting, text: &str) -> Result<Value> {
    let name = tidy_name(text);
    let value = match setting.kind {
        Kind::Switch => name.parse().ok().map(Value::Boolean),
        Kind::Tile => Some(name.parse().map_or(Value::String(name), Value::Boolean)),
        Kind::Choice(_) => Some(name.into()),
        Kind::Whole => text.parse().ok().map(Value::Integer),
        Kind::Number => text.parse().ok().map(Value::Float),
        Kind::Curve => numbers(text, setting.counts())
            .filter(|numbers| numbers.len() % 2 == 0)
            .map(|numbers| Vec::from_iter(numbers.chunks(2).map(Vec::from)).into()),
        _ => numbers(text, setting.counts()).map(|numbers| match *numbers {
            [only] => only.into(),
            _ => numbers.into(),
        }),
    };
    value.ok_or_else(|| anyhow!("it must be {}", setting.allowed()))
}

impl clap::Args for Flags {
    fn augment_args(command: Command) -> Command {
        command.args(with_flags().map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for Flags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = |it: &Setting| Some((it.name.into(), matches.get_one(it.name).cloned()?));
        Ok(Self(with_flags().filter_map(given).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        self.0.extend(Self::from_arg_matches(matches)?.0);
        Ok(())
    }
}
