pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import ".."

// One of many choices, from a list that drops down. It shows `value`, and asks for a change with `picked`.
T.ComboBox {
    id: picker

    // Each has a value and a text.
    required property var choices
    required property var value
    required property string name

    readonly property int current: choices.findIndex(choice => choice.value === value)
    readonly property real windowHeight: Window.height

    signal picked(var value)

    function follow(): void {
        currentIndex = current;
    }

    model: choices
    textRole: "text"
    implicitWidth: Theme.sp(190)
    implicitHeight: Theme.control
    leftPadding: Theme.gap
    rightPadding: Theme.sp(32)
    opacity: enabled ? 1 : Theme.disabled
    hoverEnabled: true
    displayText: choices[current]?.text ?? ""
    onCurrentChanged: follow()
    onModelChanged: follow()
    Component.onCompleted: follow()
    onActivated: index => picked(choices[index].value)
    Accessible.name: name
    Accessible.description: displayText

    contentItem: Caption {
        text: picker.displayText
    }
    indicator: Icon {
        x: picker.width - width - Theme.px(10)
        height: picker.height
        name: "chevron-down"
        color: Theme.muted
    }
    background: Well {
        lit: picker.hovered
        ringed: picker.visualFocus
    }
    delegate: MenuItem {
        required property int index

        width: ListView.view.width
        text: picker.choices[index]?.text ?? ""
        glyph: index === picker.current ? "check" : ""
        highlighted: index === picker.highlightedIndex
    }
    popup: T.Popup {
        y: picker.height + Theme.px(4)
        width: Math.max(picker.width, Theme.sp(200))
        height: Math.min(list.contentHeight + 2 * padding, picker.windowHeight - 2 * margins)
        margins: Theme.gap
        padding: Theme.gapSmall

        background: Flyout {}
        contentItem: ListView {
            id: list
            clip: true
            model: picker.delegateModel
            currentIndex: picker.highlightedIndex
            highlightMoveDuration: 0
            cacheBuffer: 0
            boundsBehavior: Flickable.StopAtBounds
            T.ScrollBar.vertical: ScrollBar {}
        }
    }
}
