//! The width of text in Times, which every system has under some name.

pub const FONTS: &str = "'Times New Roman', Times, 'Liberation Serif', Tinos, serif";

/// From the space to the tilde, in thousandths of an em.
const ASCII: [u16; 95] = [
    250, 333, 408, 500, 500, 833, 778, 180, 333, 333, 500, 564, 250, 333, 250, 278, 500, 500, 500, 500, 500,
    500, 500, 500, 500, 500, 278, 278, 564, 564, 564, 444, 921, 722, 667, 667, 722, 611, 556, 722, 722, 333,
    389, 722, 611, 889, 722, 722, 556, 722, 667, 556, 611, 722, 722, 944, 722, 722, 611, 333, 278, 333, 469,
    500, 333, 444, 500, 444, 500, 444, 333, 500, 500, 278, 278, 500, 278, 778, 500, 500, 500, 500, 333, 389,
    278, 500, 500, 722, 500, 500, 444, 480, 200, 480, 541,
];

/// Beyond ASCII this is an estimate. The figure tells the viewer to fit each run of text to it.
pub fn width(text: &str, size: f32) -> f32 {
    let thousandths = |character: char| match character {
        ' '..='~' => ASCII[character as usize - ' ' as usize],
        '\u{300}'..='\u{36f}' | '\u{200b}'..='\u{200f}' | '\u{fe00}'..='\u{fe0f}' => 0,
        'ì'..='ï' | '‘' | '’' => 310,
        '“' | '”' => 444,
        '—' | '…' | '\u{2600}'.. => 1000,
        _ if character.is_uppercase() => 700,
        _ => 490,
    };
    // What follows a joiner is part of the emoji before it.
    let drawn = text.split('\u{200d}').enumerate().flat_map(|(part, text)| text.chars().skip(part.min(1)));
    drawn.map(|character| f32::from(thousandths(character))).sum::<f32>() * size / 1000.0
}
