version: 1

phrases:
  cause_memory_failed: 个人信息暂时无法读写，没有改动
  cause_erase_failed: 未能全部删除，请再试一次
  memory_guest: 访客或未识别的驾驶员无法查看或保存个人信息
  memory_drivers_only: 个人信息只有驾驶员可以使用
  memory_failed: 个人信息暂时无法读写，没有改动
  memory_empty: 我没有记录这方面的信息
  memory_keep: 记住{fact}
  memory_erase: 删除“{fact}”
  memory_erase_all: 删除您的全部个人信息
  memory_erase_places: 删除保存的地点
  memory_erase_contacts: 删除保存的联系人
  memory_erase_preferences: 删除您的偏好
  memory_kept: 记住了：{fact}
  memory_recalled: 我记得：{facts}
  memory_recalled_some: 我记得：{facts}，另外还有 {more} 条
  memory_erased: 已删除这项信息
  memory_erased_all: 已删除您的全部个人信息，但行程录制以及云端、导航和手机里的记录我无法删除
  memory_bad_preference: 这个数值无法设置，所以没有记录
  fact: "{name}是 {value}"
  fact_place_home: 家在{value}
  fact_place_work: 公司在{value}
  fact_contact_emergency: 紧急联系人是 {value}
  fact_preference: 您喜欢的{subject}是{value}
