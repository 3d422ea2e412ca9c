### Five Tribes' moves and forecast in words, in Persian. Model-translated.

phrase =
    .bid = پیشنهاد { $price } سکه{ $fakirs ->
            [0] {""}
           *[other] ، با تخفیفِ { fakirs }
        }
    .take = برداشتن مهره‌های { $what }
    .drop = گذاشتن { a-meeple } در { $cell }
    .sow = از { $start } تا { $end }: { $gain }
    .sow-on = ادامه تا { $end }: { $gain }
    .collected = { many-of-tribe }
    .claimed = { many-of-tribe } و کاشی
    .pass = رد کردن نوبت
    .continue = ادامه بدون قدرت جن
    .build = گرفتن { $gold } سکه{ $fakirs ->
            [0] {""}
           *[other] {" "}با { fakirs }
        }
    .kill = کشتن { a-meeple } در { $cell }
    .kill-kept = کشتن { one-of-tribe } { the-rival }
    .skip-kill = بدون کشتن
    .palm = گذاشتن نخل در { $what }
    .palace = گذاشتن قصر در { $what }
    .camel = گذاشتن شتر در { $what }
    .choose = گذاشتن مهره‌های کیسه در { $what }
    .buy = خرید { NAME($cards) }
    .card = { $nth ->
            [1] { a-card }
           *[other] { NAME($card) } شمارهٔ { $nth }
        }
    .skip-buy = بدون خرید
    .invoke = گرفتن { NAME($djinn) } با { payment }
    .skip-invoke = بدون جن
    .use = استفاده از { NAME($djinn) } با { payment }
    .keep = نگه داشتن { NAME($what) }
    .offer = گذاشتن { NAME($what) } برای فروش
    .sell = فروش { NAME($cards) }
    .end = پایان نوبت
    .place = کشیدن { a-meeple } از کیسه
    .draw = کشیدن { a-card }
    .deal = افزودن { a-card } به ردیف
    .reveal = رو کردن { NAME($what) }
    .rival = {"["}حریف: { $phrase }]
    .by = { $phrase } ({ $moves })

topic =
    .turns = نوبت‌های باقی‌ماندهٔ این دور
    .order = جایگاه در ترتیب بازی
    .goods = کالاهای مجموعه‌های بعدی
    .viziers = جایگاه در رقابت وزیرها
    .elders = ریش‌سفیدهای قابل خرج برای جن‌ها
    .fakirs = مرتاض‌های قابل خرج
    .powers = قدرت‌های قابل استفادهٔ جن‌ها
    .land = نخل‌ها و قصرهای بعدی

a-meeple = { $colour ->
        [blue] یک معمار
        [green] یک بازرگان
        [red] یک آدم‌کش
        [white] یک ریش‌سفید
       *[yellow] یک وزیر
    }

a-card = { $card ->
        [fakir] یک مرتاض
       *[other] { NAME($card) }
    }

the-rival = { $players ->
        [2] حریف
       *[other] { NAME($rival) }
    }

symbol =
    .meeple = { NAME($colour) }: { one-of-tribe }
    .blue-tile = امتیاز کاشی آبی
    .red-tile = امتیاز کاشی قرمز
    .camel = شتر
    .palm = نخل
    .palace = قصر
    .gold = سکه
    .marker = نشانگر نوبت
