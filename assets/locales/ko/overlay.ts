export const overlay = {
  'overlay.open': '오버레이',
  'overlay.open.hint': '이 탭의 게임 위에 확률을 표시합니다.',
  'overlay.open.shown': '이 탭에 열려 있습니다. 클릭하면 닫힙니다.',
  'overlay.controls': '오버레이 조작 패널',
  'overlay.move': '조작 패널 이동: 드래그 또는 방향키',
  'overlay.close': '오버레이 닫기',
  'overlay.fold': '조작 패널 접기',
  'overlay.unfold': '조작 패널 펼치기',
  'overlay.opacity': '불투명도',

  'overlay.mode.edit': '편집',
  'overlay.hint.edit': '클릭과 키 입력은 Digspot이 받으며 게임에는 전달되지 않습니다.',
  'overlay.hint.answer': '‘편집’으로 바꾼 뒤 스킬이 고른 칸을 클릭하세요.',
  'overlay.hint.key': '전체 화면 프레임 위에서는 {shortcut} 키를 누르면 조작할 수 있습니다.',
  'overlay.hint.noKey': '조작하려면 전체 화면을 종료하세요.',

  'overlay.adjust': '위치 조정',
  'overlay.adjust.hint':
    '보드를 드래그하면 이동하고, 모서리를 드래그하면 크기가 바뀝니다. 방향키로 미세 조정할 수 있습니다.',
  'overlay.adjust.move': '방향키로 보드 이동',
  'overlay.adjust.scale': '방향키로 보드 크기 조절',
  'overlay.adjust.done': '완료',
  'overlay.allOdds': '모든 칸에 확률 표시',
  'overlay.find': '보드 찾기',
  'overlay.missing': '이 게임의 보드를 찾지 못했습니다.',
  'overlay.lost': '게임을 기다리는 중',
  'overlay.lost.hint': '위치를 맞췄던 영상이나 그림이 다시 나타나면 보드도 돌아옵니다.',
  'overlay.ownMark': 'Digspot은 이 점으로 자기 보드와 게임의 보드를 구별합니다.',
  'error.capture-forbidden':
    '이 브라우저의 정책이 스크린샷을 금지하여 Digspot이 이 페이지를 볼 수 없습니다. 보드를 직접 맞추고 매번 결과를 알려 주세요.',

  'error.overlay-not-granted':
    '아직 이 탭에 접근할 권한이 없습니다. 게임 탭에서 툴바의 Digspot 아이콘을 클릭한 뒤 ‘오버레이’를 선택하세요.',
  'error.overlay-forbidden':
    '브라우저가 이 페이지에서는 오버레이를 허용하지 않습니다. 게임 탭에서 다시 시도하세요. 로컬 파일이라면 확장 프로그램 설정에서 파일 접근을 허용하세요.',
};
