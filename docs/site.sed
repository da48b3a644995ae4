# Doxygen 1.9.4 cannot follow a link to a heading of another page, so the site links to the page.
s/\.md#[a-z0-9-]*)/.md)/g
