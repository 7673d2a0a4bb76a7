export const section = (page, id) => page.locator(`article:visible [data-section="${id}"]`);

export async function openLesson(site, path, options) {
  const page = await site.open(path, options);
  await page.locator("gaji-lesson:defined").waitFor();
  return page;
}
