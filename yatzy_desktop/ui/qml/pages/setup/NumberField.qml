import QtQuick
import "../.."
import "../../controls"

// A whole number, typed or stepped by Up and Down. It shows `value`, and asks for a change with `picked`.
TextField {
    id: field

    required property int value
    required property int most
    property int least: 0
    // A refused 900 must not leave the 90 that was typed on the way to it.
    property int before
    property bool typing: false

    signal picked(int value)
    signal refused(string reason)

    function offer(typed: string): void {
        const number = /^\s*\d+\s*$/.test(typed) ? Number(typed) : NaN;
        const allowed = number >= least && number <= most;
        typing = true;
        picked(allowed ? number : before);
        typing = false;
        if (!allowed)
            refused(qsTr("%1: type a whole number from %2 to %3.").arg(name).arg(least).arg(most));
    }
    function follow(): void {
        if (!typing)
            text = before = value;
    }

    implicitWidth: Theme.sp(62)
    leftPadding: Theme.gapSnug
    rightPadding: Theme.gapSnug
    horizontalAlignment: TextInput.AlignRight
    maximumLength: 6
    inputMethodHints: Qt.ImhDigitsOnly
    opacity: enabled ? 1 : Theme.disabled
    Component.onCompleted: follow()
    onValueChanged: follow()
    onTextEdited: {
        if (text !== "")
            offer(text);
    }
    onActiveFocusChanged: {
        follow();
        if (activeFocus)
            Qt.callLater(selectAll);
    }
    Keys.onUpPressed: picked(Math.min(most, value + 1))
    Keys.onDownPressed: picked(Math.max(least, value - 1))
}
