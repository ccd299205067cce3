//! Generates the report's JSON Schema, and its types for TypeScript and Python. The test fails if one of the files
//! is out of date, and `UPDATE=1 cargo test --lib schema` rewrites them.

use std::borrow::Cow;

use itertools::Itertools;
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::{Value, json};
use strum::{VariantArray, VariantNames};

use super::Line;
use crate::centers::Transition;
use crate::document::{
    EntityClass, Form, Gender, GenderSource, LinkKind, MentionId, Number, Person, Role, Sort,
};
use crate::relations::{Kind as RelationType, Usage};
use crate::resolve::{ChainId, Resolver, Stage};

const NOTE: &str = "Generated from src/formats/json by `UPDATE=1 cargo test --lib schema`.";

macro_rules! described {
    ($($name:ident),+ => |$variants:ident| $schema:expr) => {$(
        impl JsonSchema for $name {
            fn schema_name() -> Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                type $variants = $name;
                $schema
            }
        }
    )+};
}

described!(
    EntityClass, Form, Gender, GenderSource, LinkKind, Number, Person, RelationType, Resolver, Role, Sort, Stage, Transition
        => |Enum| json_schema!({ "enum": Enum::VARIANTS })
);
described!(ChainId, MentionId => |_Id| json_schema!({ "type": "integer", "minimum": 0 }));

pub(super) fn usage(_: &mut SchemaGenerator) -> Schema {
    json_schema!({ "anyOf": [{ "enum": Usage::VARIANTS }, { "type": "null" }] })
}

#[derive(Clone, Copy, PartialEq)]
enum Language {
    TypeScript,
    Python,
}

impl Language {
    fn pick<'a>(self, typescript: &'a str, python: &'a str) -> &'a str {
        if self == Self::Python { python } else { typescript }
    }

    /// How a type is written. Anything may stand for a schema that says nothing.
    fn spell(self, schema: &Value) -> String {
        if let Some(reference) = schema["$ref"].as_str() {
            return name_of(reference.rsplit('/').next().unwrap()).to_owned();
        }
        if let Some(choices) = schema["anyOf"].as_array() {
            return choices.iter().map(|choice| self.spell(choice)).join(" | ");
        }
        if let Some(values) = schema["enum"].as_array() {
            return match self {
                Self::TypeScript => values.iter().join(" | "),
                Self::Python => format!("Literal[{}]", values.iter().join(", ")),
            };
        }
        let kinds = schema["type"].as_array().map_or(std::slice::from_ref(&schema["type"]), Vec::as_slice);
        let spell_kind = |kind: &Value| match (kind.as_str(), self) {
            (Some("array"), Self::Python) => format!("list[{}]", self.spell(&schema["items"])),
            (Some("array"), _) if schema["maxItems"] == 2 => "[number, number]".to_owned(),
            (Some("array"), _) => format!("{}[]", self.spell(&schema["items"])),
            (Some("string"), _) => self.pick("string", "str").to_owned(),
            (Some("integer"), _) => self.pick("number", "int").to_owned(),
            (Some("number"), _) => self.pick("number", "float").to_owned(),
            (Some("boolean"), _) => self.pick("boolean", "bool").to_owned(),
            (Some("null"), _) => self.pick("null", "None").to_owned(),
            _ => self.pick("unknown", "object").to_owned(),
        };
        kinds.iter().map(spell_kind).join(" | ")
    }

    fn define(self, name: &str, schema: &Value) -> String {
        let Some(fields) = schema["properties"].as_object() else {
            return format!(
                "{}{name} = {}{}\n",
                self.pick("export type ", ""),
                self.spell(schema),
                self.pick(";", "")
            );
        };
        let mut lines = String::new();
        for (field, kind) in fields {
            let is_required = schema["required"].as_array().unwrap().contains(&json!(field));
            let comment = kind["description"].as_str().map(|text| text.replace('\n', " "));
            // A field that may be missing is never null.
            let spelled = self.spell(kind);
            let bare = spelled.trim_end_matches(self.pick(" | null", " | None"));
            lines.extend(comment.map(|text| match self {
                Self::TypeScript => format!("  /** {text} */\n"),
                Self::Python => format!("    # {text}\n"),
            }));
            lines += &match (self, is_required) {
                (Self::TypeScript, true) => format!("  {field}: {spelled};\n"),
                (Self::TypeScript, false) => format!("  {field}?: {bare};\n"),
                (Self::Python, true) => format!("    \"{field}\": '{spelled}',\n"),
                (Self::Python, false) => format!("    \"{field}\": NotRequired['{bare}'],\n"),
            };
        }
        match self {
            Self::TypeScript => format!("export interface {name} {{\n{lines}}}\n"),
            Self::Python => format!("{name} = TypedDict(\"{name}\", {{\n{lines}}})\n"),
        }
    }

    fn module(self, heading: &str, root: &str, schema: &Value) -> String {
        let parts = schema["$defs"].as_object().unwrap().iter().map(|(name, part)| (name_of(name), part));
        let mut definitions = parts.chain([(root, schema)]).map(|(name, part)| self.define(name, part));
        format!("{heading}\n{}", definitions.join("\n"))
    }
}

/// `MentionReport` is `Mention` to a user.
fn name_of(rust_name: &str) -> &str {
    rust_name.trim_end_matches("Report")
}

#[test]
fn the_schema_and_the_types_are_current() {
    let generator = || SchemaSettings::draft2020_12().for_serialize().into_generator();
    let mut line = generator().into_root_schema_for::<Line<Value>>().to_value();
    line["title"] = json!("An analysis by Antecedent");
    line["$comment"] = json!(NOTE);
    let report = generator().into_root_schema_for::<super::Report>().to_value();
    let python = format!("\"\"\"{NOTE}\"\"\"\n\nfrom typing import Literal, NotRequired, TypedDict\n");
    let files = [
        ("docs/report.schema.json", format!("{line:#}\n")),
        ("www/api/js/report.d.ts", Language::TypeScript.module(&format!("// {NOTE}\n"), "Analysis", &report)),
        ("python/antecedent/report.py", Language::Python.module(&python, "Report", &line)),
    ];
    for (path, content) in files {
        let path = format!("{}/{path}", env!("CARGO_MANIFEST_DIR"));
        if std::env::var_os("UPDATE").is_some() {
            std::fs::write(&path, &content).unwrap();
        }
        assert!(std::fs::read_to_string(&path).is_ok_and(|kept| kept == content), "{path} is stale. {NOTE}");
    }
}
