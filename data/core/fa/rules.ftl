### The rules and small words that all games share, in Persian. Model-translated.

list = { $most } و { $last }
    .comma = {"، "}
    .either = { $most } یا { $last }

sentence = { $words }.

basis =
    .text = متن قوانین
    .text-mixed = متن قوانین، تا حدی خانگی
    .published = قانون منتشرشده
    .published-mixed = منتشرشده، تا حدی خانگی
    .house = قانون خانگی

section =
    .rules = قوانین
    .core = در همهٔ بازی‌ها

option =
    .players = تعداد بازیکنان

## The rules that every game shares

core_notation = هر حرکت با نمادنویسی بازی نوشته می‌شود. کوچکی و بزرگی حروف و فاصله‌ها اهمیتی ندارد.
    .title = حرکت را با نمادنویسی بازی بنویسید
    .listed = { $move } از حرکت‌های این بازی نیست. حرکت‌های این نوع عبارت‌اند از: { $moves }.
    .misspelt = { $move } از حرکت‌های این بازی نیست. منظورتان «{ $guess }» بود؟
    .unknown = { $move } از حرکت‌های این بازی نیست.

core_phase = هر نوع حرکت وقتی دارد. کاری که شروع شده است باید اول تمام شود.
    .title = هر حرکت وقتی دارد

core_over = پس از پایان بازی نمی‌توان حرکتی کرد.
    .title = بازی تمام شده است
    .refused = بازی تمام شده است و دیگر نمی‌توان حرکتی کرد.
    .won = پایان بازی: { SEAT($seat) } با { points } برنده شد.
    .tie-break = پایان بازی: تساوی با { points }؛ با قانون رفع تساوی، برد به { SEAT($seats) } رسید.
    .shared = پایان بازی: { SEAT($seats) } با { points } مشترکاً برنده شدند.
    .paid = پایان بازی. پیامدها: { MOVES($payoffs) }.

points = { $score } امتیاز

## What a simple game says where its author says nothing

score_winner = بیشترین امتیاز برنده است. بازیکنانی که در آن برابرند مشترکاً برنده می‌شوند.
    .title = برنده

stock =
    .to-move = { SEAT($seat) }: یک حرکت انتخاب کنید.
    .to-draw = نوبت شانس است.
    .moved = { SEAT($seat) } حرکت «{ $move }» را بازی می‌کند.
    .drawn = شانس «{ $move }» را می‌آورد.
    .moved-unseen = { SEAT($seat) } حرکتی پنهانی می‌کند.
    .drawn-unseen = شانس حرکتی پنهانی می‌کند.
    .refused = اکنون نمی‌توان «{ $move }» را بازی کرد.
    .gains = { SEAT($seat) } { points } می‌گیرد.
    .loses = { SEAT($seat) } { points } از دست می‌دهد.
