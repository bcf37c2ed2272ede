// The server draws every result, and escapes the user's text. This only sends and shows.
const $ = (selector) => document.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];

async function post(path, row) {
  const headers = { "Content-Type": "application/json" };
  if ($("#token")) headers.Authorization = `Bearer ${$("#token").value.trim()}`;
  const response = await fetch(path, { method: "POST", headers, body: JSON.stringify(row) }).catch(
    () => { throw new Error("The service cannot be reached."); },
  );
  const reply = await response.json().catch(() => ({}));
  if (!response.ok) throw new Error(reply.error ?? `The service answered ${response.status}.`);
  return reply;
}

// Only the latest request of a panel is shown, and an old verdict never stands beside new input.
function panel(name) {
  const status = $(`#${name}-status`), result = $(`#${name}-result`);
  let latest = 0;
  const say = (words, isError = false) => {
    status.textContent = words;
    status.classList.toggle("failed", isError);
  };
  const clear = () => {
    result.replaceChildren();
    say("");
    $(`#${name}`).dispatchEvent(new Event("cleared"));
    return ++latest;
  };
  async function run(work) {
    const mine = clear();
    say("Working…");
    try {
      const reply = await work();
      if (mine !== latest) return null;
      result.innerHTML = reply.html;
      say(reply.verdict);
      return reply;
    } catch (error) {
      if (mine === latest) say(`Error: ${error.message}`, true);
      return null;
    }
  }
  all(`#${name} :is(textarea, input[type=text], input[type=file])`).forEach((field) =>
    field.addEventListener("input", clear));
  return { run, say };
}

function onSubmit(form, action) {
  form.addEventListener("submit", (event) => { event.preventDefault(); action(); });
  form.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
  });
}

const judging = panel("judge");
const switches = all("#components input");

async function judge() {
  const pair = { text: $("#text").value, hypothesis: $("#hypothesis").value };
  const without = switches.filter((each) => !each.checked).map((each) => each.value);
  if (switches.length) $("#off").textContent = without.length ? `(${without.length} off)` : "";
  let whole;
  const reply = await judging.run(async () => {
    whole = await post("view/judge", pair);
    return without.length ? post("view/judge", { ...pair, without }) : whole;
  });
  if (!reply) return;
  for (const each of switches) each.parentElement.classList.toggle("used", whole.used.includes(each.value));
  if (without.length) judging.say(`With all components: ${whole.verdict}. Now: ${reply.verdict}.`);
}

onSubmit($("#judge form"), judge);
switches.forEach((each) => each.addEventListener("change", () => $("#judge form").requestSubmit()));
$("#example").addEventListener("change", (event) => {
  const { text, hypothesis } = event.target.selectedOptions[0].dataset;
  if (text === undefined) return;
  [$("#text").value, $("#hypothesis").value] = [text, hypothesis];
  judge();
});

const checking = panel("check");
const download = $("#download");

function encoded(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, content: reader.result.split(",").pop() });
    reader.onerror = () => reject(new Error(`${file.name} cannot be read. Choose it again.`));
    reader.readAsDataURL(file);
  });
}

async function check() {
  const reply = await checking.run(async () => {
    const files = await Promise.all([...$("#files").files].map(encoded));
    const source = $("#source").value.trim() ? [$("#source").value] : [];
    const [answerFile] = await Promise.all([...$("#answer-file").files].map(encoded));
    const answer = $("#answer").value;
    const question = $("#question").value.trim() || null;
    return post("view/check", { source, files, answer, answer_file: answerFile, question });
  });
  if (!reply) return;
  download.href = URL.createObjectURL(new Blob([reply.report], { type: "text/html" }));
  download.hidden = false;
}

onSubmit($("#check form"), check);
$("#check").addEventListener("cleared", () => {
  URL.revokeObjectURL(download.href);
  download.hidden = true;
});
// A claim links to its evidence. Here a click also opens its proof, and marks both.
$("#check-result").addEventListener("click", (event) => {
  const claim = event.target.closest("a.claim, a.tag")?.hash.match(/^#r1-(\d+)/)?.[1];
  if (!claim) return;
  all("#check-result .proof").forEach((proof) => (proof.open = !!proof.closest(`#r1-${claim}`)));
  all("#check-result .chosen").forEach((each) => each.classList.remove("chosen"));
  all(`#check-result :is(.of-${claim}, #r1-${claim})`).forEach((each) => each.classList.add("chosen"));
});

for (const tab of all("nav button")) {
  tab.addEventListener("click", () => {
    for (const each of all("nav button")) {
      each.setAttribute("aria-pressed", each === tab);
      $(`#${each.value}`).hidden = each !== tab;
    }
  });
}
