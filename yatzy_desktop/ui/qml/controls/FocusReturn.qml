import QtQuick
import QtQuick.Templates as T

// Gives the keyboard back to what had it when a popup opened. Qt itself may give it to what had it under
// some earlier menu or tip, even to the table behind a page.
Connections {
    required property T.Popup popup
    property Item holder: null

    target: popup

    function onAboutToShow(): void {
        holder = popup.parent?.Window.activeFocusItem ?? null;
    }
    function onAboutToHide(): void {
        const window = holder?.Window.window;
        // The window itself has it by now, unless it has been sent somewhere on purpose.
        if (window && window.activeFocusItem === window.contentItem && holder.visible && holder.enabled)
            holder.forceActiveFocus();
    }
}
