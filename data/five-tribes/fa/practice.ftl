### Practice's questions on Five Tribes, in Persian. Model-translated.

has = { $has ->
        [has] { SEAT($holder) } جنِ { NAME($djinn) } را دارد.{" "}
        [paid] { SEAT($holder) } هزینهٔ استفاده از { NAME($djinn) } را پرداخته است.{" "}
       *[none] {""}
    }

# It has a word of its own, outside any value, to set its direction.
deed = { has }بازیکن { SEAT($seat) } { $verb ->
        [bid] جایگاه { $price } را می‌گیرد{ $fakirs ->
            [0] {""}
           *[other] {" "}و { fakirs } دور می‌ریزد
        }
        [take] برای آغاز حرکت از { $what } مهره برمی‌دارد
        [drop] یک مهرهٔ { NAME($colour) } روی { $what } می‌گذارد
        [last-drop] آخرین مهره را، که { NAME($colour) } است، روی { $what } می‌گذارد
        [build] اکنون { $count } معمار جمع کرده است{ $fakirs ->
            [0] {""}
           *[other] {" "}و { fakirs } به آن‌ها می‌افزاید
        }
        [kill] یک مهرهٔ { NAME($colour) } را در { $what } می‌کشد
        [invoke] در مکان مقدس { NAME($what) } را می‌گیرد
        [choose] کاشی { $what } را انتخاب می‌کند
        [use] از { NAME($what) } استفاده می‌کند
        [pass] حرکت مجازی ندارد و نوبت را رد می‌کند
       *[end] نوبتش را تمام می‌کند
    }.

building = { $verb ->
        [palm] نخل
       *[palace] قصر
    }

ask =
    .gold-left = { deed } پس از آن { SEAT($seat) } چند سکه دارد؟
    .place = { deed } این نشانگر چندم بازی می‌کند؟
    .broke = نوبت پیشنهاد { SEAT($seat) } است، ولی سکه‌ای ندارد. نشانگرش چه می‌شود؟
    .first = { deed } در این دور چه کسی اول بازی می‌کند؟
    .next = { deed } نفر بعدی کیست؟
    .row = { deed } هنگام حرکت یا پیشنهاد نفر بعد، چند کارت در ردیف منابع هست؟
    .short-deck = { deed } دسته { $deck } کارت دارد و { $discards } کارت دور ریخته شده است. هنگام پیشنهاد بعدی چند کارت در دسته هست؟
    .last-camel = { deed } با این کار آخرین شتر { SEAT($seat) } گذاشته می‌شود. پس از این نوبت چند نوبت دیگر می‌ماند؟
    .turns-left = { deed } پس از این نوبت، با شمردن نوبت‌هایی که رد می‌شوند، چند نوبت دیگر می‌ماند؟
    .taken = { deed } پس از آن چند مهره در دست دارد؟
    .next-drop = { SEAT($seat) } در میانهٔ حرکتی است که می‌بینید. در قدم بعد، یک مهرهٔ { NAME($colour) } را روی کدام‌یک از این کاشی‌ها می‌تواند بگذارد؟
    .collected = { deed } { SEAT($seat) } چند مهره جمع می‌کند؟
    .looped = { deed } سپس حرکت یک حلقه می‌زند و با مهرهٔ { NAME($colour) } دیگری روی { $what } تمام می‌شود. { SEAT($seat) } چند مهره جمع می‌کند؟
    .camel = { deed } آیا { SEAT($seat) } آنجا شتر می‌گذارد؟
    .may-pass = آیا { SEAT($seat) } اکنون می‌تواند نوبت را رد کند؟
    .kept = { deed } پس از آن { SEAT($seat) } چند { $colour ->
            [white] ریش‌سفید
           *[yellow] وزیر
        } دارد؟
    .merchants = { deed } از کارت‌هایی که { SEAT($seat) } می‌گیرد، کدام از ابتدای ردیف دورتر است؟
    .builders = { deed } معمارها چند سکه می‌آورند؟
    .fakirs = { deed } این { $count } آدم‌کش از انتهای مسیری که می‌بینید راه می‌افتند. چند مرتاض باید دور ریخته شود؟
    .action = { deed } شتر حریف آنجاست. کدام اقدام کاشی به { SEAT($seat) } می‌رسد؟
    .buildings = { $building ->
            [palm] در جعبه { $left } نخل مانده است. { deed } پس از آن چند نخل
           *[palace] در جعبه { $left } قصر مانده است. { deed } پس از آن چند قصر
        } روی آن کاشی هست؟
    .furthest = حرکت { SEAT($seat) } در { $at } تمام شده است. دورترین کارت ردیف که می‌توان خرید کدام است؟
    .price = { SEAT($seat) } در { NAME($kind) } { $cards } کارت می‌خرد. پس از آن { SEAT($seat) } چند سکه دارد؟
    .can-invoke = { deed } آیا پس از آن { SEAT($seat) } می‌تواند آنجا هزینهٔ یک جن را بپردازد؟
    .set = { has }{ SEAT($seat) } می‌خواهد اکنون بزرگ‌ترین مجموعهٔ ممکن را بفروشد. این مجموعه چند کارت دارد؟
    .sale = { SEAT($seat) } این‌ها را در یک مجموعه می‌فروشد: { NAME($cards) }. چند سکه می‌گیرد؟
    .points = { has }اگر بازی همین حالا تمام شود، { SEAT($seat) } برای { $line ->
            [gold] سکه‌ها
            [viziers] وزیرها
            [elders] ریش‌سفیدها
            [djinns] جن‌ها
            [tiles] کاشی‌ها و هر چه روی آن‌هاست
           *[goods] کارت‌های منابع
        } چند امتیاز می‌گیرد؟
    .winner = اگر بازی همین حالا تمام شود، چه کسی برنده است؟
    .meeples-tile = { has }مهره‌های کیسه را روی کدام‌یک از این کاشی‌ها می‌توان گذاشت؟
    .camel-tile = { has }شتر را روی کدام‌یک از این کاشی‌ها می‌توان گذاشت؟
    .building-tile = { has }{ building } را روی کدام‌یک از این کاشی‌ها می‌توان گذاشت؟
    .moved-tile = { has }حرکت از مسیر نشان‌داده‌شده گذشته است. اکنون { building } را روی کدام‌یک از این کاشی‌ها می‌توان گذاشت؟
    .victim-tile = { has }آدم‌کش‌ها از { $at } راه می‌افتند. در کدام‌یک از این کاشی‌ها قربانی اول می‌تواند یک مهرهٔ { NAME($colour) } باشد؟
    .poured = { deed } در کیسه { $bag } مهره هست. چند مهره روی کاشی گذاشته می‌شود؟
    .paid = { deed } برای این کار { NAME($djinn) } چند سکه به { SEAT($holder) } می‌دهد؟
    .paid-twice = { deed } این، به کمک { NAME("iblis") }، قربانی دوم است. برای هر دو، { NAME($djinn) } چند سکه به { SEAT($holder) } می‌دهد؟
    .victims = { has }آدم‌کش‌های { SEAT($seat) } می‌خواهند کسی را بکشند. از وزیرها و ریش‌سفیدهایی که نزد حریف‌ها هستند، چند تا در خطرند؟
    .plunder = { deed } { SEAT($seat) } برای این قربانی چه می‌گیرد؟
    .djinns = { deed } در پایان این کار { SEAT($seat) } چند جن دارد؟
    .cards = { deed } پس از آن { SEAT($seat) }، با شمردن مرتاض‌ها، چند کارت منابع دارد؟
    .cards-no-deck = { deed } دسته خالی است، ولی کارت دورریخته هست. پس از آن { SEAT($seat) }، با شمردن مرتاض‌ها، چند کارت منابع دارد؟
    .may-use = { has }شمار استفاده از این قدرت در این نوبت: { $uses }. آیا { SEAT($seat) } اکنون می‌تواند از { NAME($djinn) } استفاده کند؟
    .use-again = { has }او از این قدرت استفاده کرده است و نوبتش را تمام می‌کند، ولی نوبت بعد با نشانگر دیگر خودش است. آیا { SEAT($seat) } در آغاز آن نوبت می‌تواند از { NAME($djinn) } استفاده کند؟

answer =
    .yes = { $answer ->
            [yes] بله
           *[no] نه
        }
    .seat = { SEAT($answer) }
    .card = کارت { $answer }
    .place = { $answer ->
            [1] اول
            [2] دوم
            [3] سوم
           *[4] چهارم
        }
    .broke = { $answer ->
            [free] جایگاه 1 را رایگان می‌گیرد
            [owes] جایگاه 1 را می‌گیرد و بعداً می‌پردازد
            [zero] یکی از جایگاه‌های صفر را می‌گیرد
           *[out] در این دور بازی نمی‌کند
        }
    .action = { $answer ->
            [oasis] افزودن نخل
            [village] افزودن قصر
            [market] خرید از ردیف
           *[nothing] هیچ‌کدام
        }
    .plunder = { $answer ->
            [card] یک کارت از دسته
            [gold] سکه برای کاشی‌های آبی
            [kept] یک وزیر یا ریش‌سفید دیگر
           *[nothing] هیچ
        }
    .winner = { $answer ->
            [both] هر دو با هم برنده‌اند
           *[other] { $answer }
        }

attempt =
    .bid = جایگاه { $price } را بگیرد
    .drop = یک مهرهٔ { NAME($colour) } روی { $what } بگذارد
    .kill = با { $count } آدم‌کش از انتهای مسیری که می‌بینید، یک مهرهٔ { NAME($colour) } را در { $what } بکشد

find =
    .move-camel = شما { SEAT($seat) } هستید. مهره‌ها را طوری بگذارید که شترتان کاشی آخر را بگیرد.
    .tribe-kill-camel = شما { SEAT($seat) } هستید. مهره‌ای را بکشید که با کشتنش شتر بگذارید.
