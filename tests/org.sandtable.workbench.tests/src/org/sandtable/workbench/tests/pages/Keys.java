package org.sandtable.workbench.tests.pages;

import java.awt.event.KeyEvent;
import java.util.List;
import org.eclipse.swt.SWT;

/** The keys of an American keyboard that give a character or an SWT key code. */
final class Keys {
    private static final String PLAIN = "1234567890-=[]\\;,./";
    private static final String SHIFTED = "!@#$%^&*()_+{}|:<>?";

    private Keys() {}

    /** AWT's codes, in the order in which the keys go down. */
    static List<Integer> of(int key) {
        if (key >= SWT.F1 && key <= SWT.F12) {
            return List.of(KeyEvent.VK_F1 + key - SWT.F1);
        }
        if (key >= 'A' && key <= 'Z') {
            return List.of(KeyEvent.VK_SHIFT, key);
        }
        if (SHIFTED.indexOf(key) >= 0) {
            return List.of(KeyEvent.VK_SHIFT, (int) PLAIN.charAt(SHIFTED.indexOf(key)));
        }
        return key == '"' ? List.of(KeyEvent.VK_SHIFT, KeyEvent.VK_QUOTE) : List.of(unshifted(key));
    }

    private static int unshifted(int key) {
        return switch (key) {
            case SWT.CTRL -> KeyEvent.VK_CONTROL;
            case SWT.SHIFT -> KeyEvent.VK_SHIFT;
            case SWT.ALT -> KeyEvent.VK_ALT;
            case SWT.CR -> KeyEvent.VK_ENTER;
            case SWT.ARROW_LEFT -> KeyEvent.VK_LEFT;
            case SWT.ARROW_RIGHT -> KeyEvent.VK_RIGHT;
            case SWT.ARROW_UP -> KeyEvent.VK_UP;
            case SWT.ARROW_DOWN -> KeyEvent.VK_DOWN;
            case SWT.HOME -> KeyEvent.VK_HOME;
            case SWT.END -> KeyEvent.VK_END;
            case SWT.PAGE_UP -> KeyEvent.VK_PAGE_UP;
            case SWT.PAGE_DOWN -> KeyEvent.VK_PAGE_DOWN;
            case SWT.INSERT -> KeyEvent.VK_INSERT;
            default -> KeyEvent.getExtendedKeyCodeForChar(key);
        };
    }
}
