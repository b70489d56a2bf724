version: 1

phrases:
  manual_says: 根据手册，{answer}
  manual_warning: 但请注意，{warning}
  manual_only_for: 这只适用于 {models}。
  manual_page: 详见第 {page} 页。
  manual_section: 详见“{section}”。
  manual_end: 这一节就这些了。
  manual_not_found: 手册中未找到相关信息，请咨询专业人员
  manual_missing: 我读不到这辆车的手册，请咨询专业人员。
  go_on: (好的?)?[你请]?((继续|接着)(往下)?[说讲读念]?(下去)?|(然后|还有|接下来|下一步)呢?|往下[说读念]|[说读念]下去)[吧啊吗]?
