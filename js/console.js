// The host's console works without this. The server speaks UTC, and this shows and takes times in the reader's zone.

const MINUTE = 60_000;

/** @param {number} moment */
const inUtc = (moment) => new Date(moment).toISOString().slice(0, 16);
/** @param {number} moment */
const inZone = (moment) => inUtc(moment - new Date(moment).getTimezoneOffset() * MINUTE);

const { lang } = document.documentElement;
// The page has the language, and the browser knows the country, which decides the order of day and month.
const locale = navigator.languages.find((tag) => tag.split("-")[0] === lang.split("-")[0]) ?? lang;
const format = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });
for (const time of document.querySelectorAll("time")) time.textContent = format.format(new Date(time.dateTime));
for (const zone of document.querySelectorAll("[data-zone]")) zone.textContent = format.resolvedOptions().timeZone.replaceAll("_", " ");

// Behind a proxy only the browser is sure to know the site's address.
const invitation = document.querySelector("a.invitation");
if (invitation instanceof HTMLAnchorElement) invitation.textContent = invitation.href;

/**
 * Makes a field show the reader's time, and send UTC.
 * @param {HTMLInputElement} field
 * @returns {() => number} Reads the moment that it holds.
 */
function keepInZone(field) {
  const given = Date.parse(`${field.defaultValue}Z`);
  if (!Number.isNaN(given)) field.defaultValue = inZone(given);
  // When clocks go back an hour comes twice, and a time that was left alone must stay the one that it was.
  const read = () => (field.value === field.defaultValue ? given : Date.parse(field.value));
  field.form?.addEventListener("formdata", ({ formData }) => Number.isNaN(read()) || formData.set(field.name, inUtc(read())));
  return read;
}

/** @param {HTMLFormElement} form */
function tendPlan(form) {
  const [starts, ends] = [form.starts, form.ends];
  const [start, end] = [keepInZone(starts), keepInZone(ends)];
  let length = end() - start();
  const moveEnd = () => length > 0 && !Number.isNaN(start()) && (ends.value = inZone(start() + length));
  starts.addEventListener("change", moveEnd);
  ends.addEventListener("change", () => (length = end() - start()));

  const showFormat = () => {
    for (const group of form.querySelectorAll("fieldset")) group.hidden = group.disabled = group.name !== (form.format?.value ?? "board");
  };
  showFormat();
  // Going back restores what was chosen, after this script has run.
  addEventListener("pageshow", showFormat);
  form.format?.addEventListener("change", showFormat);
}
const plan = document.querySelector("form.plan");
if (plan instanceof HTMLFormElement) tendPlan(plan);

// A double click would make two events, or give two attempts.
let sentAt = -Infinity;
addEventListener("submit", (event) => {
  if (event.timeStamp - sentAt < 2000) event.preventDefault();
  else sentAt = event.timeStamp;
});
