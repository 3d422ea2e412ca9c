### The ring game's moves and forecast in words, in Persian. Model-translated.

phrase =
    .take = برداشتن از { $region }
    .drop = گذاشتن { NAME($colour) } در { $region }
    .first = اول { NAME($colour) }
    .match = جور کردن { $count } { NAME($colour) } در { $region }
    .loot = گرفتن { $count } غنیمت در { $region } با { NAME($colour) }
    .draw-goods = کشیدن { NAME($what) }
    .draw-score = کشیدن کارت { $what } امتیازی
    .buy = خرید جنِ { NAME($what) }
    .skip = بدون خرید
    .reveal = رو کردن جنِ { NAME($what) }
    .again = نوبت اضافه با کارت تبصره
    .end = پایان نوبت و نگه داشتن کارت تبصره
    .rival = {"["}حریف: { $phrase }]
    .by = { $phrase } ({ $moves })

topic =
    .match = فرصت جور کردن در نوبت بعد
    .coins = سکه‌های قابل خرج
    .pairs = غنیمت‌ها و کشته‌های جفت‌نشده
    .goods = کالاهای مجموعه‌های بعدی
    .djinns = جن‌های دارای پاداش آینده
    .proviso = نوبت اضافهٔ مصرف‌نشده
