// What the other scripts share. They are plain scripts, since a page opened from a folder may
// not load modules.
"use strict";

Sweeplab.say = (key, slots = {}) =>
  Sweeplab.words[key].replace(/\{(\w+)\}/g, (_, name) => slots[name]);

Sweeplab.make = (tag, properties = {}, ...children) => {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
};

// Nor may such a page fetch the others, which is how search results get their excerpts.
if (location.protocol === "file:") DOCUMENTATION_OPTIONS.SHOW_SEARCH_SUMMARY = false;
