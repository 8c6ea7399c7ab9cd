// The page's words, which come from the locale files.
export class Words {
  constructor(language, entries) {
    this.language = language;
    this.entries = entries;
    this.locale = supported(language) ? language : "en";
    this.plurals = new Intl.PluralRules(this.locale);
    this.numbers = new Intl.NumberFormat(this.locale);
    this.percents = new Intl.NumberFormat(this.locale, { style: "percent" });
    this.signed = new Intl.NumberFormat(this.locale, {
      signDisplay: "exceptZero", minimumFractionDigits: 1, maximumFractionDigits: 1,
    });
  }

  say(key, values = {}) {
    let entry = this.entries[`preview.${key}`] ?? this.entries[key] ?? key;
    if (typeof entry !== "string") entry = entry[this.plurals.select(values.count)] ?? entry.other;
    return entry.replace(/\{(\w+)\}/g, (whole, name) => {
      const value = values[name] ?? whole;
      return typeof value === "number" ? this.numbers.format(value) : value;
    });
  }

  // A change in the chance of winning, in percentage points, with its interval.
  strength([value, low, high], key = "strength") {
    const points = (rate) => this.signed.format(100 * rate).replace("-", "−");
    return this.say(key, { value: points(value), low: points(low), high: points(high) });
  }
}

function supported(language) {
  try {
    return Intl.PluralRules.supportedLocalesOf(language).length > 0;
  } catch {
    return false;
  }
}

// For searching: "Cañón" is found by "canon", and "Ship’s cook" with any apostrophe or none.
export const folded = (text) => text
  .replace(/['’‘ʼ´`′"“”«»]/gu, "")
  .normalize("NFKD")
  .replace(/\p{M}/gu, "")
  .replace(/[\p{Pd}−]/gu, "-")
  .toLowerCase();

export const inLanguage = (names, language) => names[language] ?? Object.values(names)[0];
