from playwright.sync_api import expect

from tests.browser.axe import serious_faults


def test_a_newcomer_changes_a_value_and_sees_both_versions(lab):
    page = lab.open_cells('import toolkit as tk\ntk.WhatIf("khiva", bots="random", games=30)')
    root = page.locator(".bl-what-if")
    root.locator("[name=value]").select_option("carpets")
    carpets = root.locator("[name=carpets]")
    carpets.fill("<b>many</b>")
    carpets.press("Enter")
    expect(root.locator(".bl-notice")).to_contain_text("<b>many</b>")
    expect(carpets).to_have_value("<b>many</b>")

    carpets.fill("4")
    root.locator('[data-button="play"]').click()
    expect(root).to_contain_text("Games played: 60.")
    expect(root.locator(".bl-what-if-changes")).to_have_text("carpets: 3, 3, 4, 4, 5 → 4")
    # Five carpets in all are soon gone, which ends the game.
    expect(root.get_by_role("row", name="Turns")).to_contain_text("Likely")
    root.locator('[data-button="points"]').click()
    expect(root.locator(".bl-plot .legend")).to_have_text("As it isWhat if")
    expect(root.locator(".bl-plot")).to_contain_text("Mean points of a player")
    assert serious_faults(page) == []
