package org.sandtable.ui.lab;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.sandtable.lab.Results;
import org.sandtable.lab.report.Sheet;
import org.sandtable.lab.report.Sheets;
import org.sandtable.lab.study.Verdict;

/** The verdict, and under it the tabs. Only the tab in front is kept up to date. */
final class ResultsPane {
    private static final int HEADLINE_GROWTH = 5;

    private final Composite body;
    private final Label headline;
    private final Label reasons;
    private final Composite runRow;
    private final Choice<Results> run;
    private final CTabFolder tabs;
    private final List<Page> pages = new ArrayList<>();
    private Findings findings;

    ResultsPane(Composite parent) {
        body = new Composite(parent, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(body);
        GridLayoutFactory.fillDefaults().margins(10, 8).applyTo(body);
        GridDataFactory wide = GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT);
        headline = WidgetFactory.label(SWT.WRAP)
                .text("Is your scenario fair?")
                .layoutData(wide.create())
                .create(body);
        Font large = FontDescriptor.createFrom(headline.getFont())
                .increaseHeight(HEADLINE_GROWTH)
                .setStyle(SWT.BOLD)
                .createFont(parent.getDisplay());
        headline.setFont(large);
        headline.addDisposeListener(event -> large.dispose());
        reasons = WidgetFactory.label(SWT.WRAP)
                .text("Press Run, and the computer plays both sides many times over. Unsaved changes count.")
                .layoutData(wide.create())
                .create(body);

        runRow = WidgetFactory.composite(SWT.NONE).layoutData(wide.create()).create(body);
        GridLayoutFactory.fillDefaults().numColumns(2).applyTo(runRow);
        WidgetFactory.label(SWT.NONE).text("Details of").create(runRow);
        run = new Choice<>(
                new Combo(runRow, SWT.READ_ONLY), each -> each.variant().label());
        run.onChoice(this::showPage);

        tabs = new CTabFolder(body, SWT.BORDER | SWT.FLAT);
        GridDataFactory.fillDefaults().grab(true, true).hint(1, 1).applyTo(tabs);
        addTab("Overview", OverviewPage::new);
        addTab("Map", HeatPage::new);
        addTab("Units", tab -> sheetPage(tab, Sheets::units));
        addTab(
                "Objectives",
                tab -> sheetPage(
                        tab,
                        each -> each.survey().objectives().isEmpty() ? Sheets.endings(each) : Sheets.objectives(each)));
        addTab("Games", GamesPage::new);
        tabs.setSelection(0);
        tabs.addListener(SWT.Selection, event -> showPage());
        Fields.setShown(runRow, false);
        Fields.setShown(tabs, false);
    }

    private void addTab(String title, Function<Composite, Page> page) {
        var content = new Composite(tabs, SWT.NONE);
        content.setLayout(new FillLayout());
        var tab = new CTabItem(tabs, SWT.NONE);
        tab.setText(title);
        tab.setControl(content);
        pages.add(page.apply(content));
    }

    private static Page sheetPage(Composite parent, Function<Results, Sheet> sheet) {
        var table = new SheetTable(parent);
        return (found, chosen) -> table.show(sheet.apply(chosen));
    }

    void show(Findings found) {
        boolean fresh = findings == null || findings.study() != found.study();
        findings = found;
        Verdict verdict = found.study().verdict(found.runs());
        headline.setText(LegacyActionTools.escapeMnemonics(verdict.headline()));
        reasons.setText(LegacyActionTools.escapeMnemonics(verdict.reasons()));
        run.offer(found.runs());
        if (fresh) {
            run.choose(found.subject());
            Fields.setShown(runRow, found.runs().size() > 1);
            Fields.setShown(tabs, true);
            runRow.layout(true);
        }
        body.layout(true);
        showPage();
    }

    private void showPage() {
        pages.get(tabs.getSelectionIndex()).show(findings, run.chosen().orElseThrow());
    }
}
