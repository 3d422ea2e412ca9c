### Karesansui's moves and forecast in words, in Persian. Model-translated.

phrase =
    .draw-tile = کشیدن کاشی ({ $face })
    .place = گذاشتن کاشی کشیده‌شده
    .place-held = گذاشتن کاشی انبار
    .lay = چیدن کاشی در { $cell } ({ $face })
    .lay-held = چیدن کاشی انبار در { $cell } ({ $face })
    .draw-and-lay = کشیدن کاشی و چیدن در { $cell } ({ $face })
    .store = انبار کردن کاشی
    .done = نگه داشتن کاشی انبار
    .discard = دور انداختن کاشی
    .discard-tile = دور انداختن کاشی ({ $face })
    .give = هدیهٔ کاشی به { the-rival }
    .accept = پذیرفتن کاشی
    .decline = رد کردن کاشی
    .steal = دزدیدن کاشی
    .allow = ندزدیدن کاشی
    .meditate = مراقبه
    .walk = بردن راهب به { $cell }
    .stay = ماندن راهب
    .stone = گذاشتن سنگ { NAME($stone) } در { $cell }
    .gardener = استفاده از { NAME($gardener) }
    .take = برداشتن کاشی انبارِ { the-rival }
    .move = بردن سنگ از { $start } به { $end }
    .turn = چرخاندن کاشیِ { $cell }
    .rival = {"["}حریف: { $phrase }]
    .by = { $phrase } ({ $moves })

face =
    .all-s = همه شن
    .all-w = همه گرداب
    .all-m = همه خزه
    .w = گرداب { $where }
    .m = خزه { $where }

a-tile =
    .all-s = کاشی تمام‌شن
    .all-w = کاشی تمام‌گرداب
    .all-m = کاشی تمام‌خزه
    .mixed = کاشی ({ $face })

corners =
    .xooo = بالا چپ
    .oxoo = بالا راست
    .ooxo = پایین راست
    .ooox = پایین چپ
    .xxoo = در بالا
    .oxxo = در راست
    .ooxx = در پایین
    .xoox = در چپ
    .xoxo = بالا چپ و پایین راست
    .oxox = بالا راست و پایین چپ
    .oxxx = جز بالا چپ
    .xoxx = جز بالا راست
    .xxox = جز پایین راست
    .xxxo = جز پایین چپ

topic =
    .virtue = فضیلت قابل خرج
    .gardener = باغبان مصرف‌نشده
    .card = پیشرفت باغ مشهور
    .stones = جای سنگ‌های بعدی
    .circles = دایره‌های نیمه‌کاره
    .symmetry = ردیف‌های هنوز تقارن‌پذیر
    .fit = جای کاشی‌های جور
    .tiles = کاشی‌های هنوز چیده‌نشده

the-rival = { $players ->
        [2] حریف
       *[other] { NAME($rival) }
    }

symbol =
    .sand = شن
    .whirl = گرداب، بالا چپ
    .moss = خزه، در بالا
    .monk = راهب
