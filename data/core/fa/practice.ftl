### Practice and its check, in Persian. Model-translated.

practice =
    .title = تمرین: { $game }
    .check-title = { $game }: آمادهٔ بازی؟
    .all-title = { $game }: تمرین
    .place = پرسش { $number }
    .check-place = آزمون: پرسش { $number } از { $count }
    .known = قانون‌های آموخته: { $known } از { $count }
    .best = بهترین آزمون: { $right } از { $count }
    .answered = پاسخ را بخوانید و سپس ادامه دهید.
    .on-the-board = با حرکت روی صفحه پاسخ دهید.
    .may = آیا { SEAT($seat) } اکنون می‌تواند { $move }؟
    .any-move = حرکت «{ $move }» را انجام دهد
    .yes = بله
    .no = نه
    .no-by-rule = نه، بنا بر قانون «{ $rule }»
    .answer = پاسخ «{ $answer }» است.
    .one-way = یک راهش «{ $moves }» است.
    .ready = آمادهٔ بازی هستید: { $right } پاسخ درست از { $count }.
    .not-ready = هنوز آماده نیستید: { $right } پاسخ درست از { $count }، و { $needed } پاسخ لازم است.
    .game = شما { SEAT($seat) } هستید و حریفتان رباتی است که تصادفی بازی می‌کند. ربات‌های قوی‌تر در «بازی تازه» هستند.

ask =
    .score = اگر بازی همین حالا تمام شود، { SEAT($seat) } برای «{ $rule }» چند امتیاز می‌گیرد؟
    .gain = { SEAT($seat) } حرکت «{ $move }» را انجام می‌دهد. این کار چند امتیاز می‌افزاید؟

practice-label =
    .practice-passed = درست است.
    .practice-failed = درست نیست.
    .start-check = آمادهٔ بازی‌ام؟
    .leave-check = خروج از آزمون
    .next-question = پرسش بعدی
    .practise-on = ادامهٔ تمرین
    .play-a-game = شروع یک بازی
    .play-a-game-about = یک بازی کامل با رباتی آسان، همراه با راهنمایی.
    .see-again = دوباره ببینید:
