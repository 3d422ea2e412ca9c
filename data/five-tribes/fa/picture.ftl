### Five Tribes' picture, in Persian. Model-translated.

picture =
    .track = ترتیب بازی
    .last-round = دور آخر
    .queue = صف
    .hand = در دست
    .pick = در دست: مهرهٔ بعدی را انتخاب کنید
    .victim = یک کاشی، و سپس اینجا قربانی را برگزینید
    .ends = برچسب‌ها: جاهای ممکن برای پایان حرکت
    .key-collected = مهره‌هایی که جمع می‌شود
    .key-camel = شتر شما کاشی را می‌گیرد
    .key-points = امتیاز، پیش از کشتن یا خرید
    .set = مجموعهٔ فروشی
    .kumarbi = کوماربی: اول شمار مرتاض‌ها را انتخاب کنید، بعد یک جایگاه را
    .face-down = کارت‌های به پشت
    .nothing = بدون کارت و جن
    .gold = سکه‌ها
    .camels = شترهای باقی‌مانده
    .yellow = وزیرها
    .white = ریش‌سفیدها
    .green = بازرگان‌ها
    .blue = معمارها
    .red = آدم‌کش‌ها
    .does-yellow = 1 امتیاز؛ 10 برای هر رقیبِ عقب‌تر
    .does-white = 2 امتیاز، یا بهای جن‌ها
    .does-green = کارت از ابتدای ردیف
    .does-blue = سکه برای کاشی‌های آبی محله
    .does-red = کشتن یک مهره

label =
    .bid = پیشنهاد برای جایگاه { $price }: { $gold } سکه{ $fakirs ->
            [0] {""}
           *[other] {" "}و { fakirs }
        }
    .take = برداشتن از { $cell }: { NAME($colours) }
    .pick = انتخاب مهرهٔ { NAME($colour) } برای گذاشتن
    .drop = گذاشتن مهرهٔ { NAME($colour) } در { $cell }
    .kill = کشتن مهرهٔ { NAME($colour) } در { $cell }{ $fakirs ->
            [0] {""}
           *[other] ، با { fakirs }
        }
    .kill-kept = کشتن { one-of-tribe } { SEAT($seat) }
    .palm = گذاشتن نخل در { $cell }
    .palace = گذاشتن قصر در { $cell }
    .camel = گذاشتن شتر در { $cell }
    .choose = گذاشتن مهره‌های کیسه در { $cell }
    .buy = خرید کارت { $number }: { NAME($card) }
    .keep = نگه داشتن { NAME($djinn) }

short =
    .village = روستا
    .sacred = مکان مقدس
    .oasis = واحه
    .small-market = بازار کوچک
    .large-market = بازار بزرگ

choice =
    .gold = گرفتن { $gold } سکه
    .spend = با { fakirs }
    .save = { $gold } سکه می‌ماند
    .invoke = گرفتن { NAME($djinn) }
    .use = استفاده از { NAME($djinn) }
    .offer = برای فروش
    .sell = فروش مجموعه
    .skip-buy = بدون خرید
    .skip-kill = بدون کشتن
    .skip-invoke = بدون جن
    .continue = ادامه
    .end = پایان نوبت
    .pass = رد کردن نوبت

brief =
    .al-amin = هر 2 مرتاض یک کالای دلخواه است
    .anun-nak = با پرداخت: 3 مهره در کاشی خالی
    .baal = سکه با گرفته شدن هر جن
    .boaz = وزیرها و ریش‌سفیدهایتان در امان‌اند
    .bouraq = با پرداخت: قصر در هر روستا
    .echidna = با پرداخت: سکهٔ معمارها دو برابر
    .enki = با پرداخت: نخل در هر واحه
    .hagis = با پرداخت: قصر در کاشی همسایه
    .haurvatat = هر نخل شما 5 امتیاز دارد
    .iblis = با پرداخت: کشتن دو مهره
    .jafaar = هر وزیر شما 3 امتیاز دارد
    .kandicha = کشتن برایتان پاداش دارد
    .kumarbi = مرتاض‌ها مزایده را ارزان می‌کنند
    .lamia = با پرداخت: نخل در کاشی همسایه
    .leta = با پرداخت: تصاحب کاشی خالی
    .marid = سکه برای هر مهره در کاشی‌های شما
    .monkir = سکه با ساخته شدن هر قصر
    .nekir = سکه هر بار که آدم‌کش‌ها می‌کشند
    .shamhat = هر ریش‌سفید شما 4 امتیاز دارد
    .sibittis = با پرداخت: 3 جن بکشید، 1 بردارید
    .sloar = با یک مرتاض: یک کارت بکشید
    .utug = با پرداخت: تصاحب کاشی مهره‌دار

plain =
    .tile = کاشی { $cell } ({ NAME($kind) } { $value }): { $meeples }
    .camel = شتر { SEAT($seat) }
    .palms = نخل: { $count }
    .palaces = قصر: { $count }
    .track = ترتیب بازی: { $items }
    .queue = صف مزایده: { $items }
    .row = ردیف منابع: { $items }
    .djinns = ردیف جن‌ها: { $items }
    .path = راه حرکت: { $items }
    .hand = در دست: { $items }
    .shown = رو شده: { $items }
    .piles = دستهٔ منابع: { $deck }؛ دورریخته‌ها: { $discards }؛ مهره‌های کیسه: { $bag }
    .player = بازیکن { SEAT($seat) }: { $camels } شتر باقی‌مانده، { $viziers } وزیر، { $elders } ریش‌سفید، { $cards } کارت؛ جن‌ها: { $djinns }
