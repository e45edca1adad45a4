- name: Spell Mishaps
  _id: tableMishaps0000
  text: For a spell that rolls 1-1-1 and names no mishap of its own.
  results:
    - The spell goes off perfectly, at the nearest piece of furniture.
    - You glow like a lantern for an hour. Hiding is out of the question.
    - You can speak only in questions until you next rest.
    - Everything metal that you carry is too hot to hold for a round.
    - A small, wet cloud follows you for the rest of the day.
    - You swap places with the nearest friend.
    - Your shadow takes offense and leaves. It is back by morning, with stories.
    - The bang knocks you flat. You are Exposed until you spend an action getting up.
    - Eleven frogs appear in your clothes.
    - Every light nearby goes out.
    - The spell is only late. It arrives when the GM pleases.
    - Something far away notices you, and makes a note.
- name: Complications
  _id: tableComplicate0
  text: For an interrogation that fails, or any other moment that needs more trouble.
  results:
    - They shout for help, and help is close.
    - They tell you a lie, and it is a good one.
    - They will talk, for a price that you will not like.
    - They burst into tears, just as somebody respectable walks past.
    - They learn more from your questions than you do from their answers.
    - They faint, or do a fine impression of it.
    - They bolt, with something of yours.
    - They know one of you from somewhere, and say so loudly.
    - They will talk only to the one of you who least wants to.
    - They were stalling, and it has worked.
    - They swallow the evidence.
    - They insist on coming with you.
