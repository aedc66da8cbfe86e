package org.sandtable.ui.help;

import java.net.URI;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.commonmark.node.Node;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.ToolBarManager;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.program.Program;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Text;
import org.sandtable.ui.editors.Actions;
import org.sandtable.ui.help.PageViewer.Place;
import org.sandtable.ui.help.manual.Manual;
import org.sandtable.ui.help.manual.Page;
import org.sandtable.ui.help.manual.Search;

/** A page of the manual under Back, Forward, Contents and a field for searching. */
final class Reader {
    private static final Actions ACTIONS = new Actions(Reader.class);
    private static final int USUAL_WIDTH = 480;
    private static final int MOUSE_BACK = 4;
    private static final int MOUSE_FORWARD = 5;

    private final Manual manual = new Manual();
    private final Deque<Place> behind = new ArrayDeque<>();
    private final Deque<Place> ahead = new ArrayDeque<>();
    private final IAction back = ACTIONS.button("Back", "back", () -> retrace(behind, ahead));
    private final IAction forward = ACTIONS.button("Forward", "forward", () -> retrace(ahead, behind));
    private final Composite whole;
    private final Text query;
    private final PageViewer viewer;

    Reader(Composite parent, URI first) {
        whole = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(whole);
        var bar = new Composite(whole, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).margins(4, 4).applyTo(bar);
        GridDataFactory.fillDefaults().applyTo(bar);

        var tools = new ToolBarManager(SWT.FLAT);
        List.of(back, forward, ACTIONS.button("Contents", "contents", () -> open(Manual.CONTENTS)))
                .forEach(tools::add);
        tools.createControl(bar);
        whole.addListener(SWT.Dispose, event -> tools.dispose());

        query = new Text(bar, SWT.SEARCH | SWT.ICON_SEARCH);
        query.setMessage("Search the manual");
        query.addListener(SWT.Traverse, this::searchOnEnter);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(query);

        viewer = new PageViewer(whole, placeOf(first, Search.NOTHING), this::follow);
        GridDataFactory.fillDefaults().grab(true, true).hint(USUAL_WIDTH, 0).applyTo(viewer.control());
        viewer.control().addListener(SWT.KeyDown, event -> runIf(event.keyCode == SWT.BS, back));
        viewer.control().addListener(SWT.MouseDown, event -> runIf(event.button == MOUSE_BACK, back));
        viewer.control().addListener(SWT.MouseDown, event -> runIf(event.button == MOUSE_FORWARD, forward));
        enableHistory();
    }

    Control control() {
        return whole;
    }

    void focusPage() {
        viewer.control().setFocus();
    }

    void focusSearch() {
        query.setFocus();
        query.selectAll();
    }

    void open(URI address) {
        visit(placeOf(address, Search.NOTHING));
    }

    /** The words searched for stay highlighted on the pages that they lead to. */
    private void follow(URI link) {
        if (link.isAbsolute()) {
            Program.launch(link.toString());
        } else {
            visit(placeOf(link, viewer.place().search()));
        }
    }

    private Place placeOf(URI address, Search search) {
        Page page = manual.page(address).orElseThrow();
        Node top = page.section(address).<Node>map(Page.Section::heading).orElse(page.document());
        return new Place(page, top, search);
    }

    /** Enter must not go on to press a dialog's Finish. */
    private void searchOnEnter(Event event) {
        if (event.detail == SWT.TRAVERSE_RETURN) {
            event.doit = false;
            if (!query.getText().isBlank()) {
                var search = new Search(query.getText());
                Page results = search.resultsIn(manual);
                visit(new Place(results, results.document(), search));
            }
        }
    }

    private void visit(Place place) {
        ahead.clear();
        ahead.push(place);
        retrace(ahead, behind);
    }

    private void retrace(Deque<Place> from, Deque<Place> to) {
        to.push(viewer.place());
        viewer.show(from.pop());
        enableHistory();
        focusPage();
    }

    private void enableHistory() {
        back.setEnabled(!behind.isEmpty());
        forward.setEnabled(!ahead.isEmpty());
    }

    private static void runIf(boolean asked, IAction action) {
        if (asked && action.isEnabled()) {
            action.run();
        }
    }
}
