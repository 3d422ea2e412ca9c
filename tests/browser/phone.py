"""The presenter on a phone, where there is a finger and nothing else."""

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}

# In CSS pixels, each with what it belongs to.
SMALLEST = """(root) => {
    const least = (found) => found.sort((a, b) => a[0] - b[0]).slice(0, 4);
    const shown = (selector) =>
        [...root.querySelectorAll(selector)].filter((e) => e.getClientRects().length);
    const texts = shown("svg text").filter((e) => e.textContent.trim()).map((e) => {
        const { a, b } = e.getScreenCTM();
        return [Math.hypot(a, b) * e.getAttribute("font-size"), e.textContent];
    });
    const targets = shown("[data-move], [data-pick]").map((e) => {
        const { width, height } = e.getBoundingClientRect();
        return [Math.min(width, height), e.dataset.move ?? e.dataset.pick];
    });
    return { texts: least(texts), targets: least(targets) };
}"""
