//! As much SGML as MUC uses. It is not XML: tags stay unclosed, quotes are optional and `&` stands bare.

const ENTITIES: [(&str, char); 5] = [("amp", '&'), ("lt", '<'), ("gt", '>'), ("quot", '"'), ("apos", '\'')];

/// A tag, or the text between two.
#[derive(Clone, Copy)]
pub(super) struct Piece<'a> {
    pub byte: usize,
    pub source: &'a str,
    pub tag: Option<Tag<'a>>,
}

#[derive(Clone, Copy)]
pub(super) struct Tag<'a> {
    pub name: &'a str,
    pub closes: bool,
    /// All between the name and the `>`.
    pub attributes: &'a str,
    /// It has its `>`.
    pub is_whole: bool,
}

pub(super) fn pieces(source: &str) -> impl Iterator<Item = Piece<'_>> {
    let mut byte = 0;
    std::iter::from_fn(move || {
        let rest = Some(&source[byte..]).filter(|rest| !rest.is_empty())?;
        let next = rest.match_indices('<').find_map(|(start, _)| Some((start, tag(&rest[start..])?)));
        let (length, tag) = match next {
            Some((0, (length, tag))) => (length, Some(tag)),
            _ => (next.map_or(rest.len(), |(start, _)| start), None),
        };
        byte += length;
        Some(Piece { byte: byte - length, source: &rest[..length], tag })
    })
}

/// The tag that a `<` starts, and its length. If it starts none, it is text.
fn tag(text: &str) -> Option<(usize, Tag<'_>)> {
    let text = &text[..text[1..].find('<').map_or(text.len(), |next| next + 1)];
    let inside = &text[1..];
    let (inside, closes) = inside.strip_prefix('/').map_or((inside, false), |inside| (inside, true));
    if !inside.starts_with(|c: char| c.is_ascii_alphabetic() || c == '!' || c == '?') {
        return None;
    }
    let (name, rest) =
        inside.split_at(inside.find(|c: char| c.is_whitespace() || c == '>').unwrap_or(inside.len()));
    let (attributes, after) =
        rest.split_once('>').map_or((rest, None), |(inside, after)| (inside, Some(after)));
    let tag = Tag { name, closes, attributes, is_whole: after.is_some() };
    (tag.is_whole || tag.is("COREF")).then_some((text.len() - after.map_or(0, str::len), tag))
}

impl Tag<'_> {
    pub fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    /// The value of an attribute. Word processors curl its quotes.
    pub fn get(&self, wanted: &str) -> Result<Option<String>, String> {
        let mut rest = self.attributes;
        while let Some((name, after)) = rest.split_once('=') {
            let (name, after) = (name.split_whitespace().last().unwrap_or_default(), after.trim_start());
            let quotes =
                [&['"'][..], &['“', '”'], &['\'']].into_iter().find(|&quotes| after.starts_with(quotes));
            let split = match quotes {
                Some(quotes) => after.strip_prefix(quotes).and_then(|value| value.split_once(quotes)),
                None => after.split_once(char::is_whitespace).or(Some((after, ""))),
            };
            let (value, after) = split.ok_or_else(|| format!("the value of {name} has no closing quote"))?;
            if name.eq_ignore_ascii_case(wanted) {
                return Ok(Some(unescape(value)));
            }
            rest = after;
        }
        Ok(None)
    }
}

/// An entity that is not known, such as the newswire's `&MD;`, stays as it is.
pub(super) fn unescape(source: &str) -> String {
    let mut parts = source.split('&');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let entity = part.split_once(';').and_then(|(name, after)| Some((character(name)?, after)));
        let (character, after) = entity.unwrap_or(('&', part));
        text.push(character);
        text.push_str(after);
    }
    text
}

fn character(name: &str) -> Option<char> {
    let Some(code) = name.strip_prefix('#') else {
        return ENTITIES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|&(_, plain)| plain);
    };
    let (digits, radix) = code.strip_prefix(['x', 'X']).map_or((code, 10), |digits| (digits, 16));
    char::from_u32(u32::from_str_radix(digits, radix).ok()?)
}
