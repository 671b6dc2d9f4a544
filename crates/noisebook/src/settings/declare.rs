//! Turns the table of settings into the builder, the structs of checked values, and `SETTINGS`.

macro_rules! settings {
    ($(
        $(#[$group_doc:meta])*
        struct $group:ident {$(
            #[doc = $help:literal]
            $(#[$details:meta])*
            $key:literal $name:ident: $type:tt $(= $default:expr)?
                $(, $lower:ident $least:literal to $most:literal)?;
                $place:ident $(, needs $need:ident)?;
        )*}
    )*) => {
        /// The settings of a [`Recipe`](crate::Recipe), or of one of its layers, not yet checked.
        ///
        /// In serde, the keys are the methods' names with hyphens, as in `warp-levels`, but for `loop`,
        /// and a list of `layers`. A table `look` is skipped. [`SETTINGS`] describes them to a program.
        #[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(default, deny_unknown_fields)]
        #[must_use]
        pub struct RecipeBuilder {
            $($(
                #[serde(rename = $key, skip_serializing_if = "Option::is_none")]
                pub(super) $name: Option<$type>,
            )*)*
            #[serde(skip_serializing_if = "Vec::is_empty")]
            pub(super) layers: Vec<RecipeBuilder>,
            /// A recipe file's colours and heights are for the command.
            #[serde(rename = "look", skip_serializing)]
            pub(super) _look: serde::de::IgnoredAny,
        }

        impl RecipeBuilder {$($(
            #[doc = $help]
            #[doc = ""]
            $(#[doc = concat!("Allowed: ", stringify!($lower $least to $most), ".")])?
            $(#[doc = concat!("Default: `", stringify!($default), "`.")])?
            $(#[$details])*
            pub fn $name(self, $name: argument!($type)) -> Self {
                Self { $name: Some($name.into()), ..self }
            }
        )*)*}

        $(
            $(#[$group_doc])*
            #[derive(Clone, Debug)]
            pub(crate) struct $group {
                $(pub $name: field!($type $(= $default)?),)*
            }

            impl $group {
                /// What has been given, and the defaults for the rest.
                pub(super) fn filled_from(given: &RecipeBuilder) -> Self {
                    Self { $($name: given.$name.clone()$(.unwrap_or($default))?,)* }
                }
            }
        )*

        /// Every setting of a recipe, other than its list of `layers`.
        ///
        /// ```
        /// let gain = noisebook::SETTINGS.iter().find(|setting| setting.name == "gain").unwrap();
        /// assert_eq!(gain.allowed(), "a number above 0 and at most 2");
        /// assert_eq!(gain.default_value(), Some(noisebook::Value::Number(0.5)));
        /// assert_eq!(gain.need, Some(noisebook::Need::Fractal));
        /// ```
        pub static SETTINGS: &[super::Setting] = &[$($(super::Setting {
            name: $key,
            help: $help.trim_ascii(),
            kind: <$type as super::Typed>::KIND,
            limits: optional!($(super::Limits::$lower($least as f64, $most as f64))?),
            place: super::Place::$place,
            need: optional!($(super::Need::$need)?),
            default: || optional!($(<$type as super::Typed>::to_value(&$default))?),
            given: |builder| builder.$name.as_ref().map(super::Typed::to_value),
        },)*)*];
    };
}

/// The type that a builder's method takes.
macro_rules! argument {
    (Axes) => { impl Into<Axes> };
    (Tile) => { impl Into<Tile> };
    (Curve) => { impl Into<Curve> };
    ($type:ty) => { $type };
}

/// A setting with no default stays optional once it is checked.
macro_rules! field {
    ($type:ty = $default:expr) => { $type };
    ($type:ty) => { Option<$type> };
}

macro_rules! optional {
    () => {
        None
    };
    ($value:expr) => {
        Some($value)
    };
}
