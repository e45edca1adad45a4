- name: Roll the Cheese Home
  type: task
  icon: cheese
  starter: true
  text: A mile of bad road, most of it uphill, and two hours until the judging.
  system: { attribute: str, difficulty: 0, needed: 5, rollLimit: 8, rollTime: { value: 15, units: minutes } }
