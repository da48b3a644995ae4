# Writes `page`: page.html with its style, icon and `script` inside, so that it is one file to copy.
file(READ page.css style)
file(READ icon.svg icon HEX)
string(REGEX REPLACE "(..)" "%\\1" icon "${icon}")
file(READ ${script} script)

file(READ page.html html)
string(REPLACE "/* ICON */" "${icon}" html "${html}")
string(REPLACE "/* STYLE */" "${style}" html "${html}")
string(REPLACE "/* SCRIPTS */" "${script}" html "${html}")
file(WRITE ${page} "${html}")
