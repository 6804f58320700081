// Making and finding elements. All text goes in as text, so nothing that an author or a player writes is ever markup.

const byId = (id) => document.getElementById(id);

function element(tag, className = "", text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

function shape(tag, attributes = {}) {
  const made = document.createElementNS(byId("drawing").namespaceURI, tag);
  Object.entries(attributes).forEach(([name, value]) => made.setAttribute(name, value));
  return made;
}

/** Acts on a form's button, and on Enter in its field. A site that embeds the page may forbid forms to be submitted, so this waits for no submission. */
function onSubmit(form, action) {
  form.onsubmit = form.querySelector("button").onclick = (event) => {
    event.preventDefault();
    if (form.reportValidity()) {
      action();
    }
  };
}

/** Lets a button be clicked without taking the focus from the prompt. */
function keepingFocus(button) {
  button.onmousedown = (event) => event.preventDefault();
  return button;
}

function download(name, type, text) {
  const link = element("a");
  link.href = URL.createObjectURL(new Blob([text], { type: `${type};charset=utf-8` }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
