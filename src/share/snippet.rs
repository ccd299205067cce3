//! The HTML that puts an embed on a course page.

use html_escape::encode_double_quoted_attribute as attribute;

/// What Canvas listens for. Plain pages can listen for the same.
pub const RESIZE_SUBJECT: &str = "lti.frameResize";

/// Lets a plain page follow the heights that its embeds report. Canvas does so by itself.
pub const RESIZE_SCRIPT: &str = r#"<script>
addEventListener("message", ({ source, data }) => {
  const frame = [...document.querySelectorAll("iframe")].find((frame) => frame.contentWindow === source);
  if (frame && data?.subject === "lti.frameResize") frame.height = data.height;
});
</script>"#;

pub fn iframe(link: &str, title: Option<&str>, height: u32) -> String {
    format!(
        r#"<iframe src="{}" title="{}" width="100%" height="{height}" style="border:0" loading="lazy" allow="clipboard-write; fullscreen"></iframe>"#,
        attribute(link),
        attribute(title.unwrap_or("Coreference chains, drawn by Antecedent")),
    )
}
