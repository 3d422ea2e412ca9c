### Khiva's moves and forecast in words, in Persian. Model-translated.

phrase =
    .play = بازی کردن { NAME($card) }
    .pass = رد کردن { NAME($card) }
    .boost = { gems }
    .salt = خرید نمک
    .carpet = کشیدن قالی
    .draw-tea = کشیدن چای { $what } امتیازی
    .draw-carpet = کشیدن قالی { NAME($what) }
    .deal = پخش { NAME($cards) }
    .rival = {"["}حریف: { $phrase }]
    .by = { $phrase } ({ $moves })

topic =
    .carpets = قالی‌های ثبت‌نشده
    .gems = جواهرهای قابل خرج
    .salt = فرصت خرید نمک
    .camels = شترهای نزدیک پایگاه
    .delivery = فرصت رسیدن به پایگاه در نوبت بعد
    .cards = کارت‌های بزرگ دست

symbol =
    .gem = جواهر
    .tea = سرویس چای
    .carpet = قالی
    .salt = نمک
