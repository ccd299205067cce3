//! The options of `analyze` in Python and JavaScript: any part of the settings, as JSON.

use serde_json::Value;

use super::{Settings, Weight};

impl Settings {
    pub fn from_options(options: &str) -> Result<Self, String> {
        let describe = |error: serde_json::Error| format!("an option has a wrong value: {error}");
        let mut settings = serde_json::to_value(Settings::default()).map_err(describe)?;
        overlay(&mut settings, serde_json::from_str(options).map_err(describe)?)?;
        let settings: Settings = serde_json::from_value(settings).map_err(describe)?;
        match settings.weights.keys().find(|name| Weight::named(name).is_none()) {
            Some(name) => Err(format!("there is no weight `{name}`")),
            None => Ok(settings),
        }
    }
}

/// Refuses a name that the defaults lack, so that a misspelt option is not ignored.
fn overlay(defaults: &mut Value, chosen: Value) -> Result<(), String> {
    match (defaults, chosen) {
        (Value::Object(defaults), Value::Object(chosen)) if !defaults.is_empty() => {
            chosen.into_iter().try_for_each(|(name, value)| {
                overlay(defaults.get_mut(&name).ok_or_else(|| format!("there is no option `{name}`"))?, value)
            })
        }
        (default, chosen) => {
            *default = chosen;
            Ok(())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Resolver;

    fn settings(options: &str) -> Result<Settings, String> {
        Settings::from_options(options)
    }

    #[test]
    fn changes_only_what_is_named() {
        let mut expected = Settings::from(Resolver::LappinLeass);
        expected.salience.subject = 5;
        assert_eq!(settings(r#"{"resolver": "lappin-leass", "salience": {"subject": 5}}"#), Ok(expected));
        assert_eq!(settings("{}"), Ok(Settings::default()));
    }

    #[test]
    fn says_what_is_wrong() {
        assert_eq!(settings(r#"{"salience": {"subjet": 5}}"#), Err("there is no option `subjet`".to_owned()));
        assert!(settings(r#"{"weights": {"mitkov: term": 5}}"#).is_ok());
        assert_eq!(settings(r#"{"weights": {"term": 5}}"#), Err("there is no weight `term`".to_owned()));
        assert!(settings(r#"{"resolver": "hobs"}"#).unwrap_err().contains("`hobbs`"));
    }
}
