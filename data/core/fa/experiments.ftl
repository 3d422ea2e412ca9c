# Charts of simulated games, and tk.WhatIf. Model-translated.

experiment =
    .seats = برتری هر جایگاه
    .length = طول بازی
    .points = منبع امتیازها
    .branching = انشعاب در هر نوبت
    .bots = ربات در برابر ربات
    .intervals = تعداد بازی‌ها: { $games }. بازه‌ها، بازهٔ اطمینان 95 درصد هستند.
    .left-out = ناتمام و بی‌نتیجه: { $games }.
    .interval = { $mean } ({ $low } تا { $high })
    .wins = سهم از بردها (خط‌چین: سهم برابر)
    .points-each = میانگین امتیاز هر بازیکن
    .turns = تعداد نوبت‌ها
    .of-games = سهم از بازی‌ها
    .mean = میانگین
    .turn = نوبت { $turn }
    .by-turn = نوبت
    .moves-each = حرکت‌های مجاز در هر انتخاب

what-if =
    .progress = { $played } از { $games }
    .quick = حریص (سریع)
    .given = ربات‌های خودتان
    .wins = بردهای { SEAT($seat) }
    .margin = اختلاف امتیاز { SEAT($seat) }
    .score = امتیاز هر بازیکن
    .turns = تعداد نوبت‌ها
    .unfinished = بازی‌های ناتمام

what-if-label =
    .about = در ستون «اگر» چیزی را تغییر دهید. ربات‌ها هر دو نسخه را با بذرهای یکسان بازی می‌کنند.
    .fixed = این بازی گزینه یا مقدار قطعه‌ای ندارد، پس دو نسخه یکسان‌اند.
    .before = همین‌طور که هست
    .after = اگر
    .value = تغییر مقدار یک قطعه…
    .bots = ربات‌ها
    .games = تعداد بازی هر نسخه
    .play = هر دو را بازی کن
    .same = دو نسخه یکسان‌اند.
    .change = تفاوت
    .verdict = آیا واقعی است؟
    .clear = احتمالاً
    .unclear = شاید تصادفی باشد
    .none = هیچ بازی‌ای فرق نکرد
    .few = بازی‌ها کم است
    .caveat = این‌ها نتیجهٔ همین ربات‌هاست و آدم‌ها ممکن است جور دیگری بازی کنند.
