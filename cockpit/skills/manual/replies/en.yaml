version: 1

phrases:
  manual_says: "According to the manual: {answer}"
  manual_warning: "But note: {warning}"
  manual_only_for: That applies only to {models}.
  manual_page: See page {page}.
  manual_section: See “{section}”.
  manual_end: That is all in this section.
  manual_not_found: The manual has no information on that, so please consult a professional.
  manual_missing: I cannot read this car's manual, so please consult a professional.
  # A pattern for an utterance's letters, in lower case.
  go_on: (ok|okay)?(please)?(goon|carryon|readon|continue|keep(going|reading|talking)|(tellme|read)?more|(and)?then(what)?|whatelse|whatsnext|nextstep)(please)?
